import type { Figure, Report, ReportSection } from '@jazb/core/contract/reports';
import type { StepKind } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import { type SQL, sql } from 'drizzle-orm';
import { enteredKind, hiredAt, standsIn } from '../../resumes/resume-progress';
import type { ReportScope } from '../report-scope';
import { basedOn, breakdown, type Columns, type Slice, sum, timeline, totalsOf } from '../sections';
import { cohortCount, inCohort, type Kinds } from './cohort';

function medianDays(start: SQL, end: SQL): SQL {
  const seconds = sql`date_part('epoch', ${end} - ${start})`;
  return sql`round((percentile_cont(0.5) within group (order by ${seconds}) / 86400)::numeric, 1)::float8`;
}

export async function timeInStep(report: ReportScope, kinds: Kinds): Promise<ReportSection> {
  const stays = await report.select<{ kind: StepKind; days: number }>(sql`
    select kind, ${medianDays(sql`entered_at`, sql`left_at`)} as days
    from (
      select ${enteredKind} as kind, at as entered_at, lead(at) over moves as left_at,
        lead(type) over moves as next_type
      from resume_history join resumes on resumes.id = resume_history.resume_id
      where ${inCohort(report)}
        and type in ('received', 'moved', 'restored', 'jobChanged', 'rejected', 'withdrew')
      window moves as (partition by resume_id order by at, resume_history.id)
    ) as stays
    where kind is not null and next_type <> 'received'
    group by 1`);
  const waiting = await report.select<{ kind: StepKind; resumes: number }>(sql`
    select kind, count(*)::int as resumes
    from resumes join job_steps on job_steps.id = resumes.board_step_id
    where ${inCohort(report)} group by 1`);
  const rows = kinds
    .filter(({ id }) => id !== 'hired')
    .map(({ id, text }) => ({ id, label: report.i18n._(text) }));

  return breakdown(report, rows, {
    id: 'timeInStep',
    title: msg`Time in each step`,
    description: msg`The median stay of the resumes that have left the step.`,
    heading: msg`Step`,
    columns: {
      days: {
        title: msg`Median stay`,
        unit: 'days',
        isCharted: true,
        of: ({ id }) => stays.find(({ kind }) => kind === id)?.days ?? null,
      },
      waiting: {
        title: msg`There now`,
        of: ({ id }) =>
          cohortCount(report, waiting.find(({ kind }) => kind === id)?.resumes, {
            stepKinds: [id],
          }),
      },
    },
  });
}

interface Hires {
  /** Null for the whole range. */
  period: number | null;
  hires: number;
  days: number | null;
}

/** By the day of the hire, unlike the rest of the report. */
export async function timeToHire(
  report: ReportScope,
): Promise<{ totals: Report['totals']; section: ReportSection }> {
  const groups = await report.select<Hires>(sql`
    with hired as materialized (
      select received_at, ${hiredAt} as hired_at from resumes
      where ${report.covers(sql`job_id`)} and ${standsIn(['hired'])}
    )
    select period, count(*)::int as hires, ${medianDays(sql`received_at`, sql`hired_at`)} as days
    from (
      select *, ${report.periodOf(sql`hired_at`)} as period
      from hired where ${report.inRange(sql`hired_at`)}
    ) as hires
    group by rollup (period)`);
  const hiresIn = ({ groups, from, to }: Slice<Hires>): Figure =>
    report.resumeCount(sum(groups, 'hires'), { hiredFrom: from, hiredTo: to });
  const columns: Columns<Slice<Hires>> = {
    hires: { title: msg`Hires made`, of: hiresIn },
    daysToHire: {
      title: msg`Time to hire`,
      unit: 'days',
      isCharted: true,
      of: (slice) => basedOn(hiresIn(slice), slice.groups[0]?.days ?? null),
    },
  };
  const whole = { ...report.range, groups: groups.filter(({ period }) => period === null) };
  return {
    totals: totalsOf(report, columns, whole),
    section: timeline(report, groups, {
      id: 'timeToHire',
      title: msg`Time to hire`,
      description: msg`The median days from resume to hire, of everyone hired on these dates.`,
      columns,
    }),
  };
}
