import type { Figure, Report, ReportInput } from '@jazb/core/contract/reports';
import type { ResumeFilter } from '@jazb/core/contract/resume-filter';
import { and, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { rowsOf } from '../../platform/database/queries';
import { onTehranDays, startOfTehranDay } from '../../platform/database/tehran-days';
import { can, type MemberScope } from '../../platform/http/caller';
import { findOwned } from '../company/owned-records';
import { departments } from '../departments/tables';
import { findJob, inJobsOf, isNotPool } from '../jobs/job-access';
import { jobs } from '../jobs/tables';
import { type Days, periodsOf, type Range, rangeOf } from './periods';

export type Findings = Pick<Report, 'totals' | 'sections'>;

/** What a report is about, as the pieces that its queries are made of. */
export interface ReportScope extends Pick<MemberScope, 'i18n'> {
  range: Range;
  periods: Days[];
  jobTitle?: string;
  departmentName?: string;
  select<Row>(statement: SQL): Promise<Row[]>;
  /** The job is one of the report's. */
  covers(jobId: SQLWrapper): SQL;
  /** The same, where null is something of no job, which only the whole company's report counts. */
  coversOrNone(jobId: SQLWrapper): SQL;
  inRange(instant: SQLWrapper): SQL;
  /** The index in `periods`. */
  periodOf(instant: SQLWrapper): SQL;
  /** A count of the resumes in the report's jobs that meet this filter, with the link to them. */
  resumeCount(value: number | undefined, filter: Partial<ResumeFilter>): Figure;
}

function queryOf(filter: Partial<ResumeFilter>): string {
  const pairs = Object.entries(filter).flatMap(([key, given]) =>
    [given ?? []].flat().map((value): [string, string] => [key, String(value)]),
  );
  return String(new URLSearchParams(pairs));
}

export async function openReportScope(
  scope: MemberScope,
  input: ReportInput,
): Promise<ReportScope> {
  const { db, member, i18n } = scope;
  const { jobId, departmentId } = input;
  const job = jobId ? (await findJob(scope, jobId)).job : undefined;
  const department = departmentId ? await findOwned(scope, departments, departmentId) : undefined;
  const range = rangeOf(input);
  const periods = periodsOf(range);
  const starts = periods.map(({ from }) => startOfTehranDay(from));

  const isCovered = and(
    inJobsOf(member, jobs.id),
    isNotPool(jobs.id),
    job && sql`${jobs.id} = ${job.id}`,
    department && sql`${jobs.departmentId} = ${department.id}`,
  );
  const covers = (id: SQLWrapper): SQL => sql`${id} in (select id from jobs where ${isCovered})`;
  const isWholeCompany = !job && !department && can(member, 'jobs.all');
  const place = { jobId, departmentId, withoutPool: job || department ? null : true };

  return {
    i18n,
    range,
    periods,
    jobTitle: job?.title,
    departmentName: department?.name,
    select: (statement) => rowsOf(db, statement),
    covers,
    coversOrNone: (id) => (isWholeCompany ? sql`(${id} is null or ${covers(id)})` : covers(id)),
    inRange: (instant) => onTehranDays(instant, range.from, range.to) as SQL,
    periodOf: (instant) => sql`width_bucket(${instant}, ${sql.param(starts)}::timestamptz[]) - 1`,
    resumeCount: (value = 0, filter) => ({ value, resumes: queryOf({ ...place, ...filter }) }),
  };
}
