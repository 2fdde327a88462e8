import {
  type MessageFailure,
  type MessageStatus,
  messageFailures,
  messageStatuses,
} from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import { type SQL, sql } from 'drizzle-orm';
import { isSentToCandidate } from '../resumes/past-condition';
import type { Findings, ReportScope } from './report-scope';
import { breakdown, type Columns, percent, sum, timeline, totalsOf } from './sections';

/** A group is of one period, status, failure or pattern, and its other keys are null. */
interface Keys {
  period: number | null;
  status: MessageStatus | null;
  failure: MessageFailure | null;
  pattern: string | null;
}
type Tally = Keys & Record<'sms' | 'email' | 'delivered' | 'undelivered' | 'cost', number>;
type Tallied = { groups: Tally[] };
type Reach = Pick<Keys, 'period' | 'status'> & { resumes: number };

function messagesOf(report: ReportScope): SQL {
  return sql`(
    select ${report.periodOf(sql`messages.created_at`)} as period, status, channel, cost, resume_id,
      case when status = 'failed' then failure end as failure,
      coalesce('pattern:' || pattern_name, audience) as pattern,
      ${isSentToCandidate} as is_to_candidate
    from messages left join resumes on resumes.id = messages.resume_id
    where ${report.coversOrNone(sql`resumes.job_id`)} and status <> 'cancelled'
      and ${report.inRange(sql`messages.created_at`)}
  ) as messages`;
}

// A failed SMS is refunded, and only an SMS reports that it has arrived.
function talliesOf(report: ReportScope): Promise<Tally[]> {
  return report.select(sql`
    select period, status, failure, pattern,
      count(*) filter (where channel = 'sms')::int as sms,
      count(*) filter (where channel = 'email')::int as email,
      count(*) filter (where channel = 'sms' and status = 'delivered')::int as delivered,
      count(*) filter (where channel = 'sms' and status = 'failed')::int as undelivered,
      coalesce(sum(cost) filter (where status <> 'failed'), 0)::float8 as cost
    from ${messagesOf(report)}
    group by grouping sets (period, status, failure, pattern)
    order by count(*) desc, status, failure, pattern`);
}

/** Asked apart, because a distinct count makes the database sort where it would hash. */
function reachOf(report: ReportScope): Promise<Reach[]> {
  return report.select(sql`
    select period, status, count(distinct resume_id)::int as resumes
    from ${messagesOf(report)} where is_to_candidate
    group by grouping sets (period, status)`);
}

const { sms, email, deliveryRate, cost } = {
  sms: { title: msg`SMS`, isCharted: true, of: ({ groups }) => sum(groups, 'sms') },
  email: { title: msg`Email`, isCharted: true, of: ({ groups }) => sum(groups, 'email') },
  deliveryRate: {
    title: msg`SMS delivery rate`,
    unit: 'percent',
    of: ({ groups }) =>
      percent(sum(groups, 'delivered'), sum(groups, 'delivered') + sum(groups, 'undelivered')),
  },
  cost: { title: msg`SMS cost`, unit: 'rials', of: ({ groups }) => sum(groups, 'cost') },
} satisfies Columns<Tallied>;

const messages = {
  title: msg`Messages`,
  isCharted: true,
  of: ({ groups }: Tallied): number => sum(groups, 'sms') + sum(groups, 'email'),
};

const audiences = [
  { id: 'candidate', text: msg`Other messages to candidates` },
  { id: 'guest', text: msg`Messages to guests` },
  { id: 'user', text: msg`Notices to colleagues` },
];

export async function messageReport(report: ReportScope): Promise<Findings> {
  const { i18n, range, resumeCount } = report;
  const tallies = await talliesOf(report);
  const reach = await reachOf(report);
  const resumesOf = (groups: Tally[]): number | undefined =>
    reach.find(({ period, status }) => period === groups[0]?.period && status === groups[0].status)
      ?.resumes;

  const periods = tallies.filter(({ period }) => period !== null);
  const statuses = tallies.flatMap((group) => {
    const { status } = group;
    const text = messageStatuses.find(({ id }) => id === status)?.text ?? msg`Sent`;
    return status ? { id: status, label: i18n._(text), groups: [group] } : [];
  });
  const failures = tallies.flatMap((group) => {
    const failure = messageFailures.find(({ id }) => id === group.failure);
    return failure ? { id: failure.id, label: i18n._(failure.text), groups: [group] } : [];
  });
  const patterns = tallies.flatMap((group) => {
    const { pattern } = group;
    if (!pattern) return [];
    const audience = audiences.find(({ id }) => id === pattern);
    const label = audience ? i18n._(audience.text) : pattern.replace('pattern:', '');
    return { id: pattern, label, groups: [group] };
  });
  const title = msg`Candidates' resumes`;

  return {
    totals: totalsOf(report, { sms, email, deliveryRate, cost }, { groups: periods }),
    sections: [
      timeline(report, periods, {
        id: 'volume',
        title: msg`Number of messages`,
        description: msg`To candidates, guests and colleagues. Cancelled messages are not counted.`,
        isStacked: true,
        columns: {
          sms,
          email,
          deliveryRate,
          resumes: {
            title,
            of: ({ groups, from, to }) =>
              resumeCount(resumesOf(groups), { messagedFrom: from, messagedTo: to }),
          },
        },
      }),
      breakdown(report, statuses, {
        id: 'delivery',
        title: msg`Delivery of messages`,
        description: msg`Only an SMS reports that it has arrived, so an email stays at “Sent”.`,
        heading: msg`Status`,
        columns: {
          sms,
          email: { ...email, isCharted: false },
          resumes: {
            title,
            of: ({ id, groups }) =>
              resumeCount(resumesOf(groups), {
                messageStatus: id,
                messagedFrom: range.from,
                messagedTo: range.to,
              }),
          },
        },
      }),
      breakdown(report, failures, {
        id: 'failures',
        title: msg`Why messages failed`,
        description: msg`A failed SMS is refunded to the wallet.`,
        heading: msg`Reason`,
        columns: { messages },
      }),
      timeline(report, periods, {
        id: 'cost',
        title: msg`SMS cost`,
        description: msg`In rials, after refunds. Email costs nothing.`,
        columns: { sms: { ...sms, isCharted: false }, cost: { ...cost, isCharted: true } },
      }),
      breakdown(report, patterns, {
        id: 'patterns',
        title: msg`Messages by pattern`,
        description: msg`By the name that the pattern had when it was sent.`,
        heading: msg`Message pattern`,
        columns: { messages, cost },
      }),
    ],
  };
}
