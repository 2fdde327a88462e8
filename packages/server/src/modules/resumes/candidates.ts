import { and, eq, inArray, isNull, notExists, sql } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { candidates, resumes } from './tables';

/** Finds or makes the candidate of each mobile number. A merged one stands for its keeper. */
export async function candidateIdsOf(
  { db }: CompanyScope,
  mobiles: string[],
): Promise<Map<string, number>> {
  const rows = await db
    .insert(candidates)
    .values([...new Set(mobiles)].sort().map((mobile) => ({ mobile })))
    // An update that changes nothing, because only then is the existing row returned.
    .onConflictDoUpdate({
      target: [candidates.companyId, candidates.mobile],
      set: { mobile: sql`excluded.mobile` },
    })
    .returning();
  return new Map(rows.map(({ id, mobile, mergedIntoId }) => [mobile, mergedIntoId ?? id]));
}

/** A candidate with no resume left is only a mobile number, which we have no reason to keep. */
export async function dropEmptyCandidates({ db }: CompanyScope, ids: number[]): Promise<void> {
  const theirResumes = db
    .select({ id: resumes.id })
    .from(resumes)
    .where(eq(resumes.candidateId, candidates.id));
  await db
    .delete(candidates)
    .where(
      and(inArray(candidates.id, ids), isNull(candidates.mergedIntoId), notExists(theirResumes)),
    );
}
