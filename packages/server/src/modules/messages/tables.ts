import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, instantOfInsert } from '../../platform/database/columns';
import type { Channel } from '../../providers/message-provider';
import { optionalCompanyId, ownedColumns, tenancy } from '../company/tenancy';
import { partOfResume } from '../resumes/tables';

export const messages = pgTable(
  'messages',
  {
    ...ownedColumns(),
    companyId: optionalCompanyId(),
    /** The resume that it is about, with which it is erased. */
    resumeId: integer(),
    channel: text().$type<Channel>().notNull(),
    recipient: text().notNull(),
    senderName: text().notNull(),
    subject: text(),
    text: text().notNull(),
    /** A link or code that ends the text. It is erased once the message has left. */
    secret: text(),
    /** Names the occasion, so that a handler which runs twice sends once. */
    onceKey: text().unique(),
    status: text().$type<'queued' | 'sent' | 'failed'>().notNull().default('queued'),
    failure: text(),
    createdAt: instantOfInsert(),
    settledAt: instant(),
  },
  (table) => [...tenancy(table), partOfResume(table), index().on(table.resumeId)],
);

/** Where local mode puts messages instead of sending them. */
export const outbox = pgTable(
  'outbox',
  {
    id: integer()
      .primaryKey()
      .references(() => messages.id, { onDelete: 'cascade' }),
    channel: text().$type<Channel>().notNull(),
    recipient: text().notNull(),
    subject: text(),
    text: text().notNull(),
    createdAt: instantOfInsert(),
  },
  (table) => [index().on(table.createdAt)],
);
