import type { ReportSection } from '@jazb/core/contract/reports';
import { msg } from '@lingui/core/macro';
import { sql } from 'drizzle-orm';
import { withdrawalReasonId } from '../../pipeline/rejection';
import type { ReportScope } from '../report-scope';
import { breakdown, percent } from '../sections';
import { cohortCount, inCohort } from './cohort';

export async function rejectReasons(report: ReportScope, archived: number): Promise<ReportSection> {
  const groups = await report.select<{ id: number; name: string | null; resumes: number }>(sql`
    select given.id, reasons.name, given.resumes
    from (
      select (reason ->> 'id')::int as id, count(distinct resumes.id)::int as resumes
      from (
        select id, jsonb_array_elements(reject_reasons) as reason
        from resumes where ${inCohort(report)}
      ) as resumes
      group by 1
    ) as given
    left join reject_reasons as reasons on reasons.id = given.id
    order by 3 desc, 1`);
  const rows = groups.map((group) => ({
    ...group,
    label: group.name ?? report.i18n._(msg`Withdrew through their own link or account`),
  }));
  return breakdown(report, rows, {
    id: 'rejectReasons',
    title: msg`Why resumes were archived`,
    description: msg`A resume with several reasons counts under each.`,
    heading: msg`Reason`,
    columns: {
      resumes: {
        title: msg`Resumes`,
        isCharted: true,
        of: ({ id, resumes }) =>
          cohortCount(
            report,
            resumes,
            id === withdrawalReasonId ? { hasWithdrawn: true } : { rejectReasonIds: [id] },
          ),
      },
      share: {
        title: msg`Of the archived`,
        unit: 'percent',
        of: ({ resumes }) => percent(resumes, archived),
      },
    },
  });
}
