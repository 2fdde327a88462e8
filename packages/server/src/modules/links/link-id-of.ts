import { and, eq, isNull } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { links } from './tables';

/** The link that a candidate came by. A stale or mistyped code must not stop them, so it is just null. */
export async function linkIdOf(
  { db }: CompanyScope,
  jobId: number,
  code: string | null,
): Promise<number | null> {
  if (!code) return null;
  const [link] = await db
    .select({ id: links.id })
    .from(links)
    .where(and(eq(links.code, code), eq(links.jobId, jobId), isNull(links.deletedAt)));
  return link?.id ?? null;
}
