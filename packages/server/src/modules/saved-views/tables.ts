import { boolean, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { jobs } from '../jobs/tables';
import { users } from '../members/tables';

export const savedViews = pgTable(
  'saved_views',
  {
    ...ownedColumns(),
    userId: integer().notNull(),
    /** Null for a view that serves any job. */
    jobId: integer(),
    name: text().notNull(),
    query: text().notNull(),
    isShared: boolean().notNull(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'userId', users),
    belongsTo(table, 'jobId', jobs),
  ],
);
export type SavedView = typeof savedViews.$inferSelect;
