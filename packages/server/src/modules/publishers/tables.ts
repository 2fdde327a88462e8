import type { JobLevel, PublicationStatus } from '@jazb/core/domain';
import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgPolicy, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { instant, instantOfInsert } from '../../platform/database/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { jobs } from '../jobs/tables';
import { users } from '../members/tables';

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
    logoKey: text(),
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
    technology: text(),
    level: text().$type<JobLevel>(),
    /** Why it was last rejected. It stays until the next approval. */
    reason: text(),
    requesterId: integer(),
    requestedAt: instantOfInsert(),
    /** When it was first approved, so that asking again does not bring an ad back to the top. */
    approvedAt: instant(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'jobId', jobs),
    belongsTo(table, 'requesterId', users),
    unique('publications_once').on(table.jobId, table.publisherId),
    index('publications_board').on(table.publisherId, table.status, table.approvedAt, table.jobId),
  ],
);
export type Publication = typeof publications.$inferSelect;

/** A company's request that a publisher introduce interns to it. */
export const internRequests = pgTable(
  'intern_requests',
  {
    ...ownedColumns(),
    publisherId: integer()
      .notNull()
      .references(() => publishers.id),
    college: text().notNull(),
    fields: text().notNull(),
    genderId: integer(),
    capacity: integer().notNull(),
    count: integer().notNull(),
    companyNationalId: text().notNull(),
    phone: text().notNull(),
    description: text(),
    isByInterviewOnly: boolean().notNull(),
    status: text().$type<PublicationStatus>().notNull(),
    reason: text(),
    requesterId: integer().notNull(),
    requestedAt: instantOfInsert(),
  },
  (table) => [...tenancy(table), belongsTo(table, 'requesterId', users)],
);
