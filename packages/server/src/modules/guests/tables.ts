import { type SQL, sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, instantOfInsert } from '../../platform/database/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { users } from '../members/tables';
import { partOfResume } from '../resumes/tables';
import { scoringCards } from '../scoring-cards/tables';

export const guestLinks = pgTable(
  'guest_links',
  {
    ...ownedColumns(),
    resumeId: integer().notNull(),
    senderId: integer().notNull(),
    username: text().notNull(),
    name: text(),
    tokenHash: text().notNull().unique(),
    sharesFile: boolean().notNull(),
    /** Null when the company has no scoring card. */
    cardId: integer(),
    expiresAt: instant().notNull(),
    revokedAt: instant(),
    openedAt: instant(),
    createdAt: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    partOfResume(table),
    belongsTo(table, 'senderId', users),
    belongsTo(table, 'cardId', scoringCards),
    index().on(table.resumeId),
  ],
);
export type GuestLinkRecord = typeof guestLinks.$inferSelect;

export const guestName: SQL<string> = sql`coalesce(${guestLinks.name}, ${guestLinks.username})`;
