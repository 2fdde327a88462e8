import { msg } from '@lingui/core/macro';
import { sql } from 'drizzle-orm';
import { type WorkKind, work } from '../../resumes/resume-work';
import type { Findings, ReportScope } from '../report-scope';
import { breakdown, type Columns, sum, timeline, totalsOf } from '../sections';

type Acts = Record<WorkKind, number>;

const workKinds = [
  { id: 'moves', text: msg`Moves` },
  { id: 'rejections', text: msg`Rejections` },
  { id: 'notes', text: msg`Notes and calls` },
  { id: 'interviews', text: msg`Interviews arranged` },
  { id: 'scores', text: msg`Scores given` },
] as const;

function actColumns(isCharted: boolean): Columns<{ groups: Acts[] }> {
  return Object.fromEntries(
    workKinds.map(({ id, text }) => [
      id,
      { title: text, isCharted, of: ({ groups }: { groups: Acts[] }) => sum(groups, id) },
    ]),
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
  const members = byMember.flatMap((row) => (row.id ? { ...row, id: row.id, groups: [row] } : []));
  return {
    totals: totalsOf(report, workedOn, byMember.find(({ id }) => id === null) ?? {}),
    sections: [
      timeline(report, byPeriod, {
        id: 'activity',
        title: msg`The team's activity`,
        description: msg`What colleagues did themselves. Step rules are not counted.`,
        isStacked: true,
        columns: actColumns(true),
      }),
      breakdown(report, members, {
        id: 'members',
        title: msg`Each colleague's activity`,
        description: msg`Those who did anything on these dates.`,
        heading: msg`Colleague`,
        columns: { ...workedOn, ...actColumns(false) },
      }),
    ],
  };
}
