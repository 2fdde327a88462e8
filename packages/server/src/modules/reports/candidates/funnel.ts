import type { ReportSection } from '@jazb/core/contract/reports';
import type { ResumeFilter } from '@jazb/core/contract/resume-filter';
import { type StepKind, stepKinds } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import { type SQL, sql } from 'drizzle-orm';
import { enteredKind, rankOf } from '../../resumes/resume-progress';
import type { ReportScope } from '../report-scope';
import { basedOn, breakdown, percent, sum } from '../sections';
import { describeSource, type Source, sourceFilter, sourceJoins, sourceName } from '../sources';
import { cohortCount, inCohort, type Kinds } from './cohort';

/** How many resumes of one source reached each kind of step. */
type Reach = Source & Record<StepKind, number>;

/** Someone who was hired and then moved on or back is not counted as a hire. */
function reaching(kind: StepKind): { condition: SQL; filter: Partial<ResumeFilter> } {
  if (kind === 'new') return { condition: sql`true`, filter: {} };
  if (kind === 'hired') {
    return {
      condition: sql`kind = 'hired' and archived_at is null`,
      filter: { stepKinds: [kind] },
    };
  }
  return {
    condition: sql`greatest(${rankOf(sql`kind`)}, furthest.rank) >= ${rankOf(kind)}`,
    filter: { reachedKind: kind },
  };
}

function reachBySource(report: ReportScope): Promise<Reach[]> {
  const counts = stepKinds.map(
    ({ id }) =>
      sql`count(*) filter (where ${reaching(id).condition})::int as ${sql.identifier(id)}`,
  );
  return report.select(sql`
    select source, ${sourceName} as name, ${sql.join(counts, sql`, `)}
    from resumes ${sourceJoins}
    join job_steps on job_steps.id = resumes.step_id
    left join (
      select resume_id, max(${rankOf(enteredKind)}) as rank from resume_history group by 1
    ) as furthest on furthest.resume_id = resumes.id
    where ${inCohort(report)}
    group by 1, 2 order by 3 desc, 1, 2`);
}

export async function funnelAndSources(
  report: ReportScope,
  kinds: Kinds,
): Promise<Record<'funnel' | 'sources', ReportSection>> {
  const { i18n } = report;
  const bySource = await reachBySource(report);
  const stages = kinds.map(({ id, text }, index) => ({
    id,
    label: i18n._(id === 'new' ? msg`Resumes received` : text),
    reached: sum(bySource, id),
    before: index === 0 ? 0 : sum(bySource, kinds[index - 1]?.id ?? id),
  }));
  const sources = bySource.map((reach) => ({ ...reach, ...describeSource(reach, i18n) }));
  const ofSource = (kind: StepKind) => (reach: Reach) =>
    cohortCount(report, reach[kind], { ...sourceFilter(reach), ...reaching(kind).filter });

  return {
    funnel: breakdown(report, stages, {
      id: 'funnel',
      title: msg`Hiring funnel`,
      description: msg`How many of the resumes received reached each kind of step, or a later one.`,
      heading: msg`Step`,
      columns: {
        resumes: {
          title: msg`Resumes`,
          isCharted: true,
          of: ({ id, reached }) => cohortCount(report, reached, reaching(id).filter),
        },
        passRate: {
          title: msg`Of the step before`,
          unit: 'percent',
          of: ({ id, reached, before }) =>
            basedOn(cohortCount(report, reached, reaching(id).filter), percent(reached, before)),
        },
      },
    }),
    sources: breakdown(report, sources, {
      id: 'sources',
      title: msg`Source quality`,
      description: msg`How far the resumes from each source got.`,
      heading: msg`Source`,
      columns: {
        resumes: { title: msg`Resumes`, isCharted: true, of: ofSource('new') },
        interview: { title: msg`Interview`, of: ofSource('interview') },
        offer: { title: msg`Offer`, of: ofSource('offer') },
        hired: { title: msg`Hired`, of: ofSource('hired') },
        hireRate: {
          title: msg`Hire rate`,
          unit: 'percent',
          of: (reach) => basedOn(ofSource('hired')(reach), percent(reach.hired, reach.new)),
        },
      },
    }),
  };
}
