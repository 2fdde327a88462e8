import { randomBytes } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { companySlugs } from './tables';

export const demoSlug = 'demo';

/** Public names to try in turn: from the site's domain or a Latin name, and then made unique. */
export function slugCandidates({ name, site }: { name: string; site?: string | null }): string[] {
  const domain = site ? new URL(site).hostname.replace(/^www\./, '').split('.')[0] : null;
  const words = (domain?.startsWith('xn--') ? name : (domain ?? name))
    .toLowerCase()
    .match(/[a-z\d]+/g);
  const readable = words?.slice(0, 3).join('-').slice(0, 30).replace(/-$/, '') ?? '';
  const isUsable = /^[a-z].{2}/.test(readable) && readable !== demoSlug;
  const unique = (): string => `${isUsable ? readable : 'co'}-${randomBytes(3).toString('hex')}`;
  return [...(isUsable ? [readable] : []), unique(), unique(), unique()];
}

/** Whether the slug is now this company's: it was free, or theirs already. */
export async function claimSlug({ db }: CompanyScope, slug: string): Promise<boolean> {
  await db.insert(companySlugs).values({ slug }).onConflictDoNothing();
  return (await db.$count(companySlugs, eq(companySlugs.slug, slug))) > 0;
}
