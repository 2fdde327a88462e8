// Most of the candidate report follows the resumes that arrived in the range, wherever they are now.
import type { Figure } from '@jazb/core/contract/reports';
import type { ResumeFilter } from '@jazb/core/contract/resume-filter';
import { type StepKind, stepKinds } from '@jazb/core/domain';
import { type SQL, sql } from 'drizzle-orm';
import type { ReportScope } from '../report-scope';

export function inCohort(report: ReportScope): SQL {
  return sql`${report.covers(sql`resumes.job_id`)} and ${report.inRange(sql`resumes.received_at`)}`;
}

export function cohortCount(
  { resumeCount, range: { from, to } }: ReportScope,
  value: number | undefined,
  filter: Partial<ResumeFilter> = {},
): Figure {
  return resumeCount(value, { from, to, ...filter });
}

export type Kinds = (typeof stepKinds)[number][];

/** The kinds of step to show, in order. Nobody passes a test in jobs that set none. */
export async function kindsInUse(report: ReportScope): Promise<Kinds> {
  const used = await report.select<{ kind: StepKind }>(
    sql`select distinct kind from job_steps where ${report.covers(sql`job_id`)}`,
  );
  return stepKinds.filter(({ id }) => id === 'new' || used.some(({ kind }) => kind === id));
}
