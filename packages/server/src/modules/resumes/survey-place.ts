import { and, type Column, eq, type SQL, sql } from 'drizzle-orm';
import { isAnyOf, one, rowsOf } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { columnTotals, resumes } from './tables';

/** Conditions on resumes: one names only their job, and the other only their board step. */
export type Place = Record<'inJobs' | 'inSteps', SQL | undefined>;

interface Survey {
  /** A condition for the same resumes. */
  inPlace: SQL | undefined;
  total: number;
}

/** The planner weighs every id that it is given. */
const mostListedJobs = 200;

/**
 * Counts a place from the kept totals, and spells it as ids. The planner cannot see into a
 * subquery, so it would walk a whole company's list to find a small team's few resumes.
 */
export async function surveyPlace(
  { db }: CompanyScope,
  { inJobs, inSteps }: Place,
): Promise<Survey> {
  const place = and(inJobs, inSteps);
  const { total, jobIds, stepIds } = await one(
    rowsOf<{ total: number; jobIds: number[] | null; stepIds: number[] | null }>(
      db,
      sql`select coalesce(sum(total), 0)::integer as total,
          ${place ? sql`json_agg(distinct job_id)` : sql`null`} as "jobIds",
          ${inSteps ? sql`json_agg(distinct board_step_id)` : sql`null`} as "stepIds"
        from ${columnTotals} as resumes where total > 0 and ${place ?? sql`true`}`,
    ),
  );
  if (total === 0) return { total, inPlace: sql`false` };
  if (!jobIds || jobIds.length > mostListedJobs) return { total, inPlace: place };
  return {
    total,
    inPlace: and(
      isAmong(resumes.jobId, jobIds),
      stepIds ? isAmong(resumes.boardStepId, stepIds) : undefined,
    ),
  };
}

/** Only with a plain `=` does PostgreSQL read a board's column in the order of its index. */
function isAmong(column: Column, ids: number[]): SQL {
  return ids.length === 1 ? eq(column, ids[0]) : isAnyOf(column, ids);
}
