import { and, eq, inArray, sql } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { candidates, resumes } from '../resumes/tables';

/** The resume that each of these numbers already has in the job, under a merged number too. */
export async function resumeIdsInJob(
  { db }: CompanyScope,
  jobId: number,
  mobiles: string[],
): Promise<Map<string, number>> {
  const keeperId = sql`coalesce(${candidates.mergedIntoId}, ${candidates.id})`;
  const found = await db
    .select({ mobile: candidates.mobile, id: resumes.id })
    .from(candidates)
    .innerJoin(resumes, and(eq(resumes.candidateId, keeperId), eq(resumes.jobId, jobId)))
    .where(inArray(candidates.mobile, mobiles));
  return new Map(found.map(({ mobile, id }) => [mobile, id]));
}
