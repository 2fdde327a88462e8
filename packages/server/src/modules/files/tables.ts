import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instantOfInsert } from '../../platform/database/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { resumes, submissions } from '../resumes/tables';

export const files = pgTable(
  'files',
  {
    ...ownedColumns(),
    resumeId: integer().notNull(),
    /** Null for the files of the first application. */
    submissionId: integer(),
    field: text().notNull(),
    name: text().notNull(),
    type: text().notNull(),
    size: integer().notNull(),
    storageKey: text().notNull().unique(),
    createdAt: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'resumeId', resumes),
    belongsTo(table, 'submissionId', submissions),
    index().on(table.resumeId),
  ],
);
export type StoredFile = typeof files.$inferSelect;
