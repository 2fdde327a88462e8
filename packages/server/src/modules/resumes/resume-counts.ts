import type { JobRow } from '@jazb/core/contract/jobs';
import { archiveStepId } from '@jazb/core/domain';
import { and, count, eq, inArray, notInArray, type SQL, sql } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { jobSteps } from '../jobs/tables';
import { columnTotals, resumes } from './tables';

export type ResumeCounts = JobRow['resumeCounts'];

export const noResumes: ResumeCounts = { total: 0, new: 0, inProgress: 0, hired: 0, archived: 0 };

function totalWhere(condition: SQL = sql`true`): SQL<number> {
  return sql`coalesce(sum(total) filter (where ${condition}), 0)`.mapWith(Number);
}

/** The archive has no row in `job_steps`, and so no kind. */
const totalsByKind: Record<keyof ResumeCounts, SQL<number>> = {
  total: totalWhere(),
  new: totalWhere(eq(jobSteps.kind, 'new')),
  inProgress: totalWhere(notInArray(jobSteps.kind, ['new', 'hired'])),
  hired: totalWhere(eq(jobSteps.kind, 'hired')),
  archived: totalWhere(eq(columnTotals.boardStepId, archiveStepId)),
};

/** `condition` is on `columnTotals`. */
export function countByKind({ db }: CompanyScope, condition?: SQL): Promise<ResumeCounts> {
  return one(
    db
      .select(totalsByKind)
      .from(columnTotals)
      .leftJoin(jobSteps, eq(jobSteps.id, columnTotals.boardStepId))
      .where(condition),
  );
}

export async function countByJob(
  { db }: CompanyScope,
  jobIds: number[],
): Promise<Map<number, ResumeCounts>> {
  const rows = await db
    .select({ jobId: columnTotals.jobId, ...totalsByKind })
    .from(columnTotals)
    .leftJoin(jobSteps, eq(jobSteps.id, columnTotals.boardStepId))
    .where(inArray(columnTotals.jobId, jobIds))
    .groupBy(columnTotals.jobId);
  return new Map(rows.map(({ jobId, ...counts }) => [jobId, counts]));
}

export async function countByBoardStep(
  { db }: CompanyScope,
  jobId: number,
  filter?: SQL,
): Promise<Map<number, number>> {
  const rows = filter
    ? await db
        .select({ stepId: resumes.boardStepId, total: count() })
        .from(resumes)
        .where(and(eq(resumes.jobId, jobId), filter))
        .groupBy(resumes.boardStepId)
    : await db
        .select({ stepId: columnTotals.boardStepId, total: columnTotals.total })
        .from(columnTotals)
        .where(eq(columnTotals.jobId, jobId));
  return new Map(rows.map(({ stepId, total }) => [stepId, total]));
}
