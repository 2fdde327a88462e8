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

type Tally = Record<'sms' | 'email' | 'resumes' | 'delivered' | 'undelivered' | 'cost', number>;
type Tallied = { groups: Tally[] };

// A failed SMS is refunded, and only an SMS reports that it has arrived.
const tally = sql`
  count(*) filter (where channel = 'sms')::int as sms,
  count(*) filter (where channel = 'email')::int as email,
  count(distinct resume_id) filter (where ${isSentToCandidate})::int as resumes,
  count(*) filter (where channel = 'sms' and status = 'delivered')::int as delivered,
  count(*) filter (where channel = 'sms' and status = 'failed')::int as undelivered,
  coalesce(sum(cost) filter (where status <> 'failed'), 0)::float8 as cost`;

function tallyBy<Key>(report: ReportScope, key: SQL): Promise<(Tally & { key: Key })[]> {
  return report.select(sql`
    select ${key} as key, ${tally}
    from messages left join resumes on resumes.id = messages.resume_id
    where ${report.coversOrNone(sql`resumes.job_id`)} and status <> 'cancelled'
      and ${report.inRange(sql`messages.created_at`)}
    group by 1 order by count(*) desc, 1`);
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
  const byPeriod = await tallyBy<number>(report, report.periodOf(sql`messages.created_at`));
  const byStatus = await tallyBy<MessageStatus>(report, sql`status`);
  const byFailure = await tallyBy<MessageFailure | null>(
    report,
    sql`case when status = 'failed' then failure end`,
  );
  const byPattern = await tallyBy<string>(
    report,
    sql`coalesce('pattern:' || pattern_name, audience)`,
  );

  const periods = byPeriod.map((group) => ({ ...group, period: group.key }));
  const statuses = byStatus.map((group) => ({
    id: group.key,
    label: i18n._(messageStatuses.find(({ id }) => id === group.key)?.text ?? msg`Sent`),
    groups: [group],
  }));
  const failures = byFailure.flatMap((group) => {
    const failure = messageFailures.find(({ id }) => id === group.key);
    return failure ? { id: failure.id, label: i18n._(failure.text), groups: [group] } : [];
  });
  const patterns = byPattern.map((group) => {
    const audience = audiences.find(({ id }) => id === group.key);
    const label = audience ? i18n._(audience.text) : group.key.replace('pattern:', '');
    return { id: group.key, label, groups: [group] };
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
              resumeCount(sum(groups, 'resumes'), { messagedFrom: from, messagedTo: to }),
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
              resumeCount(sum(groups, 'resumes'), {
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
