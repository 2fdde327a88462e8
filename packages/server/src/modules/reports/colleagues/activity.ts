import type { Figure } from '@jazb/core/contract/reports';
import { type WorkKind, workKinds } from '@jazb/core/contract/resume-filter';
import { msg } from '@lingui/core/macro';
import { sql } from 'drizzle-orm';
import { work } from '../../resumes/resume-work';
import type { Findings, ReportScope } from '../report-scope';
import { basedOn, breakdown, type Columns, sum, timeline, totalsOf } from '../sections';

type Acts = Record<WorkKind, number>;

/** One member's, or everyone's in some days. */
type ActRow = { groups: Acts[]; memberId?: number; from?: string; to?: string };

function actColumns(report: ReportScope, isCharted: boolean): Columns<ActRow> {
  const { range } = report;
  const counting =
    (workKind: WorkKind) =>
    ({ groups, memberId, from = range.from, to = range.to }: ActRow): Figure => {
      const filter = { workKind, workedById: memberId, workedFrom: from, workedTo: to };
      return basedOn(report.resumeCount(undefined, filter), sum(groups, workKind));
    };
  return Object.fromEntries(
    workKinds.map(({ id, text }) => [id, { title: text, isCharted, of: counting(id) }]),
  );
}

export async function activity(report: ReportScope): Promise<Findings> {
  const counts = sql.join(
    workKinds.map(
      ({ id }) => sql`count(*) filter (where kind = ${id})::int as ${sql.identifier(id)}`,
    ),
    sql`, `,
  );
  const covered = sql`from ${work} join resumes on resumes.id = work.resume_id
    where ${report.covers(sql`job_id`)} and ${report.inRange(sql`work.at`)}`;
  const byPeriod = await report.select<Acts & { period: number }>(
    sql`select ${report.periodOf(sql`work.at`)} as period, ${counts} ${covered} group by 1`,
  );
  // The row with no id is everyone's together, where a resume that two worked on counts once.
  const byMember = await report.select<
    Acts & { id: number | null; label: string; resumes: number }
  >(sql`
    select acts.*, first_name || ' ' || last_name as label
    from (
      select member_id as id, count(distinct resume_id)::int as resumes, ${counts} ${covered}
      group by rollup (member_id)
    ) as acts
    left join users on users.id = acts.id
    order by acts.resumes desc, acts.id`);

  const { from: workedFrom, to: workedTo } = report.range;
  const workedOn: Columns<{ id?: number | null; resumes?: number }> = {
    workedOn: {
      title: msg`Resumes worked on`,
      isCharted: true,
      of: ({ id, resumes }) =>
        report.resumeCount(resumes, { workedById: id, workedFrom, workedTo }),
    },
  };
  const members = byMember.flatMap((row) =>
    row.id ? { ...row, id: row.id, memberId: row.id, groups: [row] } : [],
  );
  return {
    totals: totalsOf(report, workedOn, byMember.find(({ id }) => id === null) ?? {}),
    sections: [
      timeline(report, byPeriod, {
        id: 'activity',
        title: msg`The team's activity`,
        description: msg`What colleagues did themselves. Step rules are not counted.`,
        isStacked: true,
        columns: actColumns(report, true),
      }),
      breakdown(report, members, {
        id: 'members',
        title: msg`Each colleague's activity`,
        description: msg`Those who did anything on these dates.`,
        heading: msg`Colleague`,
        columns: { ...workedOn, ...actColumns(report, false) },
      }),
    ],
  };
}
