import { formatNumber, tehranToday } from '@jazb/core';
import { stuckDays, waitingKinds } from '@jazb/core/domain';
import { toLocale } from '@jazb/core/i18n';
import { msg } from '@lingui/core/macro';
import { sql } from 'drizzle-orm';
import { isIdleFor, standsIn } from '../../resumes/resume-progress';
import type { Findings, ReportScope } from '../report-scope';
import { breakdown, type Columns, sum, totalsOf } from '../sections';

type Load = Record<
  'resumes' | 'stuck' | 'tasks' | 'lateTasks' | 'interviews' | 'lateInterviews',
  number
>;

/** What each member has on their hands. The row with no id holds the unassigned resumes. */
function loadByMember(
  report: ReportScope,
): Promise<(Load & { id: number | null; name: string | null })[]> {
  const jobId = sql`resumes.job_id`;
  return report.select(sql`
    select users.id, first_name || ' ' || last_name as name,
      count(*) filter (where kind = 'resume')::int as resumes,
      count(*) filter (where kind = 'resume' and is_late)::int as stuck,
      count(*) filter (where kind = 'task')::int as tasks,
      count(*) filter (where kind = 'task' and is_late)::int as "lateTasks",
      count(*) filter (where kind = 'interview' and not is_late)::int as interviews,
      count(*) filter (where kind = 'interview' and is_late)::int as "lateInterviews"
    from (
      select assignee_id as member_id, 'resume' as kind, ${isIdleFor(stuckDays)} as is_late
        from resumes where ${report.covers(jobId)} and ${standsIn(waitingKinds)}
      union all
      select tasks.assignee_id, 'task', deadline < ${tehranToday()}::date
        from tasks left join resumes on resumes.id = tasks.resume_id
        where ${report.coversOrNone(jobId)} and status <> 'done'
      union all
      select unnest(interviewer_ids), 'interview', ends_at < now()
        from interviews join resumes on resumes.id = interviews.resume_id
        where ${report.covers(jobId)} and status = 'scheduled'
    ) as open
    left join users on users.id = open.member_id
    group by 1, 2 order by users.id is null, 3 desc, 5 desc, 1`);
}

export async function openWork(report: ReportScope): Promise<Findings> {
  const { i18n, resumeCount } = report;
  const loads = await loadByMember(report);
  const rows = loads.map((load) => ({
    id: load.id ?? 'nobody',
    label: load.name ?? i18n._(msg`No assignee`),
    groups: [load],
    filter: load.id ? { assigneeIds: [load.id] } : { isUnassigned: true },
  }));
  const days = formatNumber(stuckDays, toLocale(i18n.locale));
  const columns = {
    waiting: {
      title: msg`Awaiting a decision`,
      isCharted: true,
      of: ({ groups, filter }) =>
        resumeCount(sum(groups, 'resumes'), { ...filter, stepKinds: waitingKinds }),
    },
    stuck: {
      title: msg`Idle for over ${days} days`,
      of: ({ groups, filter }) =>
        resumeCount(sum(groups, 'stuck'), { ...filter, idleDays: stuckDays }),
    },
    tasks: { title: msg`Open tasks`, of: ({ groups }) => sum(groups, 'tasks') },
    lateTasks: { title: msg`Late tasks`, of: ({ groups }) => sum(groups, 'lateTasks') },
    interviews: { title: msg`Interviews ahead`, of: ({ groups }) => sum(groups, 'interviews') },
    lateInterviews: {
      title: msg`Interviews with no outcome`,
      of: ({ groups }) => sum(groups, 'lateInterviews'),
    },
  } satisfies Columns<{ groups: Load[]; filter: object }>;
  const { stuck, tasks, lateTasks } = columns;

  return {
    totals: totalsOf(report, { stuck, tasks, lateTasks }, { groups: loads, filter: {} }),
    sections: [
      breakdown(report, rows, {
        id: 'openWork',
        title: msg`Open and late work`,
        description: msg`As it stands now, whatever dates are chosen.`,
        heading: msg`Colleague`,
        columns,
      }),
    ],
  };
}
