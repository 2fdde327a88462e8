import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import type { Scope } from '../../platform/database/scope';
import { Refusal } from '../../platform/refusal';
import { companies } from '../company/tables';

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
}: typeof companies.$inferSelect): PublicCompany {
  return { id, name, slug, site, logo: null };
}

export async function findPublicCompany({ db }: Scope, slug: string): Promise<PublicCompany> {
  const [company] = await db.select().from(companies).where(eq(companies.slug, slug.toLowerCase()));
  if (!company) throw new Refusal(404, msg`This company was not found`);
  return presentCompany(company);
}
