import type { EmergencyLevel, TicketDepartment, TicketStatus } from '@jazb/core/domain';
import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instantOfInsert } from '../../platform/database/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { users } from '../members/tables';

export const tickets = pgTable(
  'tickets',
  {
    ...ownedColumns(1001),
    authorId: integer().notNull(),
    subject: text().notNull(),
    department: text().$type<TicketDepartment>().notNull(),
    priority: integer().$type<EmergencyLevel>().notNull(),
    status: text().$type<TicketStatus>().notNull().default('waiting'),
    /** Its subject, author and company when it was opened, folded. */
    searchText: text().notNull(),
    createdAt: instantOfInsert(),
    updatedAt: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'authorId', users),
    index().on(table.status, table.updatedAt),
  ],
);
export type TicketRecord = typeof tickets.$inferSelect;

export const ticketMessages = pgTable(
  'ticket_messages',
  {
    ...ownedColumns(),
    ticketId: integer().notNull(),
    /** Null for an operator, whose account no company can read. */
    memberId: integer(),
    authorName: text().notNull(),
    text: text().notNull(),
    createdAt: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'ticketId', tickets),
    belongsTo(table, 'memberId', users),
    index().on(table.ticketId),
  ],
);

export const ticketFiles = pgTable(
  'ticket_files',
  {
    ...ownedColumns(),
    ticketId: integer().notNull(),
    messageId: integer().notNull(),
    storageKey: text().notNull().unique(),
    name: text().notNull(),
    type: text().notNull(),
    size: integer().notNull(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'ticketId', tickets),
    belongsTo(table, 'messageId', ticketMessages),
    index().on(table.ticketId),
  ],
);
