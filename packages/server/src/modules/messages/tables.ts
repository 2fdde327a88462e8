import type { MessageFailure, MessageStatus } from '@jazb/core/domain';
import { isNotNull } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, instantOfInsert } from '../../platform/database/columns';
import type { CalendarPart, Channel } from '../../providers/message-provider';
import { adAlerts } from '../ad-alerts/tables';
import { belongsTo, optionalCompanyId, ownedColumns, tenancy } from '../company/tenancy';
import { users } from '../members/tables';
import { partOfResume } from '../resumes/tables';

export const messages = pgTable(
  'messages',
  {
    ...ownedColumns(),
    companyId: optionalCompanyId(),
    /** The resume that it is about, with which it is erased. */
    resumeId: integer(),
    /** The ad alert that it comes from, with which it is erased. */
    alertId: integer().references(() => adAlerts.id, { onDelete: 'cascade' }),
    /** A `user` has an account, or is being offered one. */
    audience: text().$type<'candidate' | 'guest' | 'user'>().notNull(),
    channel: text().$type<Channel>().notNull(),
    recipient: text().notNull(),
    /** Where an SMS goes if it fails. */
    fallbackEmail: text(),
    isFallback: boolean().notNull().default(false),
    /** The member who sent it, and is told if it fails. */
    senderId: integer(),
    senderName: text().notNull(),
    replyTo: text(),
    patternName: text(),
    subject: text().notNull(),
    text: text().notNull(),
    /** A link or code that ends the text. It is erased once it is of no more use. */
    secret: text(),
    calendar: jsonb().$type<CalendarPart>(),
    unsubscribeUrl: text(),
    /** Names the occasion, so that a handler which runs twice sends once. */
    onceKey: text().unique(),
    /** It announces the rejection of this instant, and is cancelled if that no longer stands. */
    rejectedAt: instant(),
    /** In rials. */
    cost: integer().notNull().default(0),
    status: text().$type<MessageStatus>().notNull().default('queued'),
    failure: text().$type<MessageFailure>(),
    isResent: boolean().notNull().default(false),
    providerId: text(),
    /** When to ask the provider next whether it has arrived. */
    checkAt: instant(),
    createdAt: instantOfInsert(),
    sendAt: instant(),
    sentAt: instant(),
  },
  (table) => [
    ...tenancy(table),
    partOfResume(table),
    belongsTo(table, 'senderId', users),
    index().on(table.resumeId, table.companyId),
    index().on(table.alertId).where(isNotNull(table.alertId)),
    index().on(table.companyId, table.createdAt, table.id),
    index().on(table.checkAt).where(isNotNull(table.checkAt)),
  ],
);
export type MessageRecord = typeof messages.$inferSelect;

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
    calendar: text(),
    createdAt: instantOfInsert(),
  },
  (table) => [index().on(table.createdAt)],
);
