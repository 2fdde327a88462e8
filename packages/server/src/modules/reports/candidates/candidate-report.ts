import type { ResumeFilter } from '@jazb/core/contract/resume-filter';
import { waitingKinds } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import { sql } from 'drizzle-orm';
import type { Findings, ReportScope } from '../report-scope';
import { type Slice, sum, timeline, totalsOf } from '../sections';
import { inCohort, kindsInUse } from './cohort';
import { demographics } from './demographics';
import { timeInStep, timeToHire } from './durations';
import { funnelAndSources } from './funnel';
import { rejectReasons } from './reject-reasons';

type Standing = 'received' | 'waiting' | 'hired' | 'archived';
type Arrivals = Record<Standing | 'period', number>;

export async function candidateReport(report: ReportScope): Promise<Findings> {
  const arrivals = await report.select<Arrivals>(sql`
    select ${report.periodOf(sql`received_at`)} as period, count(*)::int as received,
      count(*) filter (where kind <> 'hired')::int as waiting,
      count(*) filter (where kind = 'hired')::int as hired,
      count(archived_at)::int as archived
    from resumes left join job_steps on job_steps.id = resumes.board_step_id
    where ${inCohort(report)} group by 1`);
  const counting =
    (standing: Standing, filter: Partial<ResumeFilter>) =>
    ({ groups, from, to }: Slice<Arrivals>) =>
      report.resumeCount(sum(groups, standing), { from, to, ...filter });
  const received = { title: msg`Resumes received`, of: counting('received', {}) };
  const waiting = {
    title: msg`Awaiting a decision`,
    isCharted: true,
    of: counting('waiting', { stepKinds: waitingKinds }),
  };

  const kinds = await kindsInUse(report);
  const { funnel, sources } = await funnelAndSources(report, kinds);
  const hires = await timeToHire(report);
  return {
    totals: [
      ...totalsOf(report, { received, waiting }, { ...report.range, groups: arrivals }),
      ...hires.totals,
    ],
    sections: [
      timeline(report, arrivals, {
        id: 'arrivals',
        title: msg`Resumes received`,
        description: msg`By the day they arrived, and where they stand today.`,
        isStacked: true,
        columns: {
          received,
          hired: {
            title: msg`Hired`,
            isCharted: true,
            of: counting('hired', { stepKinds: ['hired'] }),
          },
          waiting,
          archived: {
            title: msg`In the archive`,
            isCharted: true,
            of: counting('archived', { isArchived: true }),
          },
        },
      }),
      funnel,
      await timeInStep(report, kinds),
      sources,
      hires.section,
      await rejectReasons(report, sum(arrivals, 'archived')),
      ...(await demographics(report)),
    ],
  };
}
