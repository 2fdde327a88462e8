import type { StatementLine } from '@jazb/core/contract/wallet';
import { msg } from '@lingui/core/macro';
import { and, desc, eq, lt, sql } from 'drizzle-orm';
import { defaultPageSize, type Page, type PageRequest } from '../../platform/database/paging';
import { countWhere } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { invalid } from '../../platform/refusal';
import { inJobsOf } from '../jobs/job-access';
import { jobs } from '../jobs/tables';
import { publications } from '../publishers/tables';
import { walletEntries as entries } from './tables';

/** A day's SMS are one line, unless something else came between them, so the balances add up. */
export async function listStatement(
  { db, member }: MemberScope,
  { perPage, cursor }: PageRequest,
): Promise<Page<Presentable<StatementLine>>> {
  if (cursor && !/^\d{1,9}$/.test(cursor)) throw invalid({ cursor: msg`This value is not valid` });
  const size = perPage ?? defaultPageSize;
  const marked = db
    .select({
      id: entries.id,
      kind: entries.kind,
      amount: entries.amount,
      run: sql`count(*) filter (where message_id is null) over (order by id)`.as('run'),
      smsDay: sql`case when message_id is not null
        then (created_at at time zone 'Asia/Tehran')::date end`.as('sms_day'),
    })
    .from(entries)
    .as('marked');
  const lines = db
    .select({
      lastId: sql<number>`max(${marked.id})`.as('last_id'),
      sum: sql`sum(${marked.amount})`.mapWith(Number).as('sum'),
      sentCount: countWhere(eq(marked.kind, 'reserve')).as('sent_count'),
      refundedCount: countWhere(eq(marked.kind, 'refund')).as('refunded_count'),
      total: sql`count(*) over ()`.mapWith(Number).as('total'),
    })
    .from(marked)
    .groupBy(sql`run, sms_day`)
    .as('lines');
  const { sum: amount, sentCount, refundedCount, total } = lines;
  const rows = await db
    .select({ last: entries, amount, sentCount, refundedCount, total, jobTitle: jobs.title })
    .from(lines)
    .innerJoin(entries, eq(entries.id, lines.lastId))
    .leftJoin(publications, eq(publications.id, entries.publicationId))
    .leftJoin(jobs, and(eq(jobs.id, publications.jobId), inJobsOf(member, publications.jobId)))
    .where(cursor ? lt(entries.id, Number(cursor)) : undefined)
    .orderBy(desc(entries.id))
    .limit(size + 1);
  return {
    data: rows.slice(0, size).map(({ last, ...line }) => ({
      ...last,
      ...line,
      kind: line.sentCount > 0 ? 'reserve' : last.kind,
    })),
    nextCursor: rows.length > size ? String(rows[size - 1]?.last.id) : null,
    total: rows[0]?.total ?? 0,
  };
}
