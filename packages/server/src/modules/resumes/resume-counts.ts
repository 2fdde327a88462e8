import type { JobRow } from '@jazb/core/contract/jobs';
import { and, count, eq, inArray, isNotNull, isNull, notInArray, type SQL } from 'drizzle-orm';
import { countWhere } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { jobSteps } from '../jobs/tables';
import { resumes } from './tables';

export type ResumeCounts = JobRow['resumeCounts'];

export const noResumes: ResumeCounts = { total: 0, new: 0, inProgress: 0, hired: 0, archived: 0 };

const inCycle = isNull(resumes.archivedAt);

export const isAwaitingReview: SQL | undefined = and(inCycle, eq(jobSteps.kind, 'new'));

/** To select from resumes joined to their steps. */
export const resumeCountColumns: Record<keyof ResumeCounts, SQL<number>> = {
  total: count(),
  new: countWhere(isAwaitingReview),
  inProgress: countWhere(and(inCycle, notInArray(jobSteps.kind, ['new', 'hired']))),
  hired: countWhere(and(inCycle, eq(jobSteps.kind, 'hired'))),
  archived: countWhere(isNotNull(resumes.archivedAt)),
};

export async function countByJob(
  { db }: CompanyScope,
  jobIds: number[],
): Promise<Map<number, ResumeCounts>> {
  const rows = await db
    .select({ jobId: resumes.jobId, ...resumeCountColumns })
    .from(resumes)
    .innerJoin(jobSteps, eq(jobSteps.id, resumes.stepId))
    .where(inArray(resumes.jobId, jobIds))
    .groupBy(resumes.jobId);
  return new Map(rows.map(({ jobId, ...counts }) => [jobId, counts]));
}

export async function countByBoardStep(
  { db }: CompanyScope,
  jobId: number,
  filter?: SQL,
): Promise<Map<number, number>> {
  const rows = await db
    .select({ stepId: resumes.boardStepId, total: count() })
    .from(resumes)
    .where(and(eq(resumes.jobId, jobId), filter))
    .groupBy(resumes.boardStepId);
  return new Map(rows.map(({ stepId, total }) => [stepId, total]));
}
