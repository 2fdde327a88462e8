import { cleanTyped, parseMobile } from '@jazb/core';
import { and, sql } from 'drizzle-orm';
import { newestFirst, type Page, type PageRequest } from '../../platform/database/paging';
import type { Services } from '../../platform/services';
import { outbox } from '../messages/tables';

type OutboxEntry = typeof outbox.$inferSelect;

export function listOutbox(
  { database }: Services,
  { q, ...page }: PageRequest & { q: string | null },
): Promise<Page<OutboxEntry>> {
  const recipient = q && (parseMobile(q) ?? cleanTyped(q).toLowerCase());
  const filter = recipient ? sql`strpos(${outbox.recipient}, ${recipient}) > 0` : undefined;
  const pager = newestFirst<OutboxEntry>(
    { time: outbox.createdAt, id: outbox.id },
    (entry) => entry.createdAt,
    page,
  );
  return database.asSystem('platform', async ({ db }) => {
    const entries = await db
      .select()
      .from(outbox)
      .where(and(filter, pager.where))
      .orderBy(...pager.orderBy)
      .limit(pager.limit);
    return pager.toPage(entries, await db.$count(outbox, filter));
  });
}
