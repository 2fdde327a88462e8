import { msg } from '@lingui/core/macro';
import { eq, getTableColumns } from 'drizzle-orm';
import type { Scope } from '../../platform/database/scope';
import { Refusal } from '../../platform/refusal';
import { companies, companySlugs } from '../company/tables';
import { imageUrl } from '../images/images';

export interface PublicCompany {
  id: number;
  name: string;
  slug: string;
  site: string | null;
  logo: string | null;
}

export function presentCompany({
  id,
  name,
  slug,
  site,
  logoKey,
}: typeof companies.$inferSelect): PublicCompany {
  return { id, name, slug, site, logo: imageUrl(logoKey) };
}

export async function findPublicCompany({ db }: Scope, slug: string): Promise<PublicCompany> {
  const [company] = await db
    .select(getTableColumns(companies))
    .from(companySlugs)
    .innerJoin(companies, eq(companies.id, companySlugs.companyId))
    .where(eq(companySlugs.slug, slug.toLowerCase()));
  if (!company) throw new Refusal(404, msg`This company was not found`);
  return presentCompany(company);
}

/** A site may have been typed without its scheme. */
export function siteUrl(site: string | null): URL | null {
  const address = /^https?:\/\//i.test(site ?? '') ? `${site}` : `https://${site}`;
  return site && URL.canParse(address) ? new URL(address) : null;
}
