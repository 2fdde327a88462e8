import type { PublicationStatus } from '@jazb/core/domain';
import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgPolicy, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { instant, instantOfInsert } from '../../platform/database/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { jobs } from '../jobs/tables';

/** A site that shows other companies' ads. The first ids are `hostedBoards`. */
export const publishers = pgTable(
  'publishers',
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity({ startWith: 101 }),
    /** Its `data-publisher`. Sites depend on it, so it never changes. */
    slug: text().notNull().unique(),
    name: text().notNull(),
    description: text().notNull(),
    /** Null for a board that we host. */
    site: text(),
    jobsPage: text(),
    conditions: text().notNull(),
    /** `#rrggbb`. */
    accent: text().notNull(),
    acceptsAtOnce: boolean().notNull(),
    takesInterns: boolean().notNull().default(false),
    isActive: boolean().notNull().default(true),
  },
  () => [pgPolicy('anyone_reads', { for: 'select', using: sql`true` })],
);
export type Publisher = typeof publishers.$inferSelect;

/** A company's request to show one job at one publisher. */
export const publications = pgTable(
  'publications',
  {
    ...ownedColumns(),
    jobId: integer().notNull(),
    publisherId: integer()
      .notNull()
      .references(() => publishers.id),
    status: text().$type<PublicationStatus>().notNull(),
    requestedAt: instantOfInsert(),
    /** When it was first approved, so that asking again does not bring an ad back to the top. */
    approvedAt: instant(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'jobId', jobs),
    unique('publications_once').on(table.jobId, table.publisherId),
    index('publications_board').on(table.publisherId, table.status, table.approvedAt, table.jobId),
  ],
);
