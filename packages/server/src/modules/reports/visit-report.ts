import type { Figure, ReportSection } from '@jazb/core/contract/reports';
import type { ResumeFilter } from '@jazb/core/contract/resume-filter';
import type { ResumeSource } from '@jazb/core/domain';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { inArray, type SQL, sql } from 'drizzle-orm';
import type { Findings, ReportScope } from './report-scope';
import { basedOn, breakdown, type Columns, percent, sum, timeline, totalsOf } from './sections';
import { describeSource, type Source, sourceFilter, sourceJoins, sourceName } from './sources';

interface Traffic {
  views: number;
  applications: number;
}

/** The ways in that begin with a view of the ad. */
const viewedSources: ResumeSource[] = ['careers', 'link', 'publisher'];
const mostClients = 6;

function visitCondition(report: ReportScope): SQL {
  return sql`${report.covers(sql`visits.job_id`)} and ${report.inRange(sql`visits.created_at`)}`;
}

/** Views and applications as rows of one kind, so that they can be grouped together. */
function trafficOf(report: ReportScope): SQL {
  return sql`(
    select visits.job_id, visits.created_at as at, true as is_view,
        case when link_id is not null then 'link'
          when publisher_id is not null then 'publisher' else 'careers' end as source,
        coalesce(links.name, publishers.name) as name
      from visits
      left join links on links.id = visits.link_id
      left join publishers on publishers.id = visits.publisher_id
      where ${visitCondition(report)}
    union all
    select resumes.job_id, received_at, false, source, ${sourceName}
      from resumes ${sourceJoins}
      where ${report.covers(sql`resumes.job_id`)} and ${report.inRange(sql`received_at`)}
        and ${inArray(sql`source`, viewedSources)}
  ) as traffic`;
}

const counts = sql`count(*) filter (where is_view)::int as views,
  count(*) filter (where not is_view)::int as applications`;

type TrafficRow = { groups: Traffic[]; from?: string; to?: string; filter?: Partial<ResumeFilter> };

function trafficColumns(report: ReportScope): Columns<TrafficRow> {
  const { range } = report;
  const sent = ({ groups, from = range.from, to = range.to, filter }: TrafficRow): Figure =>
    report.resumeCount(sum(groups, 'applications'), {
      from,
      to,
      sources: viewedSources,
      ...filter,
    });
  return {
    views: { title: msg`Ad views`, isCharted: true, of: ({ groups }) => sum(groups, 'views') },
    applications: { title: msg`Resumes sent`, of: sent },
    conversion: {
      title: msg`Conversion`,
      unit: 'percent',
      of: (row) =>
        basedOn(sent(row), percent(sum(row.groups, 'applications'), sum(row.groups, 'views'))),
    },
  };
}

/** The commonest values of something that browsers report, and then all the rest. */
async function clientSection(
  report: ReportScope,
  views: number,
  { column, ...outline }: { id: string; title: MessageDescriptor; column: SQL },
): Promise<ReportSection> {
  const rows = await report.select<{ id: string; label: string; views: number }>(sql`
    select ${column} as id, ${column} as label, count(*)::int as views
    from visits where ${visitCondition(report)} and ${column} <> ''
    group by 1 order by 3 desc, 1 limit ${mostClients}`);
  const rest = views - sum(rows, 'views');
  if (rest > 0) rows.push({ id: '', label: report.i18n._(msg`Other or unknown`), views: rest });
  return breakdown(report, rows, {
    ...outline,
    heading: outline.title,
    description: msg`As the visitor's browser reported it.`,
    columns: shareColumns(views),
  });
}

function shareColumns(whole: number): Columns<{ views: number }> {
  return {
    views: { title: msg`Ad views`, isCharted: true, of: ({ views }) => views },
    share: { title: msg`Share of all`, unit: 'percent', of: ({ views }) => percent(views, whole) },
  };
}

export async function visitReport(report: ReportScope): Promise<Findings> {
  const { i18n, select } = report;
  const traffic = trafficOf(report);
  const byPeriod = await select<Traffic & { period: number }>(
    sql`select ${report.periodOf(sql`at`)} as period, ${counts} from ${traffic} group by 1`,
  );
  const bySource = await select<Traffic & Source>(
    sql`select source, name, ${counts} from ${traffic} group by 1, 2 order by 3 desc, 4 desc, 1, 2`,
  );
  const byJob = await select<Traffic & { id: number; label: string }>(sql`
    select jobs.id, jobs.title as label, ${counts}
    from ${traffic} join jobs on jobs.id = traffic.job_id
    group by 1, 2 order by 3 desc, 4 desc, 1`);
  const byDevice = await select<{ isMobile: boolean; views: number }>(sql`
    select is_mobile as "isMobile", count(*)::int as views
    from visits where ${visitCondition(report)} group by 1 order by 2 desc, 1`);

  const views = sum(byPeriod, 'views');
  const onPhones = byDevice.find(({ isMobile }) => isMobile)?.views ?? 0;
  const columns = trafficColumns(report);
  const phoneShare: Columns<unknown> = {
    phoneShare: {
      title: msg`Views on a phone`,
      unit: 'percent',
      of: () => percent(onPhones, views),
    },
  };
  const sources = bySource.map((group) => ({
    ...describeSource(group, i18n),
    groups: [group],
    filter: sourceFilter(group),
  }));
  const jobs = byJob.map((job) => ({ ...job, groups: [job], filter: { jobId: job.id } }));
  const devices = byDevice.map(({ isMobile, views }) => ({
    id: isMobile ? 'phone' : 'computer',
    label: i18n._(isMobile ? msg`Mobile phone` : msg`Computer or tablet`),
    views,
  }));

  return {
    totals: totalsOf(report, { ...columns, ...phoneShare }, { groups: byPeriod }),
    sections: [
      {
        ...timeline(report, byPeriod, {
          id: 'views',
          title: msg`Views and resumes`,
          description: msg`A visitor counts once for each job and source, on the day they first came.`,
          columns,
        }),
        charted: ['views', 'applications'],
      },
      breakdown(report, sources, {
        id: 'sources',
        title: msg`Where visitors come from`,
        description: msg`Conversion is the resumes sent for every hundred views.`,
        heading: msg`Source`,
        columns,
      }),
      breakdown(report, jobs, {
        id: 'jobs',
        title: msg`Views of each job`,
        description: msg`Many views with few resumes can mean that the ad or its form needs work.`,
        heading: msg`Job`,
        columns,
      }),
      breakdown(report, devices, {
        id: 'devices',
        title: msg`Device`,
        description: msg`As the visitor's browser reported it.`,
        heading: msg`Device`,
        columns: shareColumns(views),
      }),
      await clientSection(report, views, {
        id: 'systems',
        title: msg`Operating system`,
        column: sql`os`,
      }),
      await clientSection(report, views, {
        id: 'browsers',
        title: msg`Browser`,
        column: sql`browser`,
      }),
    ],
  };
}
