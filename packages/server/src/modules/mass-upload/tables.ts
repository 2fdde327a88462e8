import type { UploadRow } from '@jazb/core/contract/mass-upload';
import { index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { instantOfInsert } from '../../platform/database/columns';
import type { Reading } from '../../platform/reading/read-resume';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { jobs } from '../jobs/tables';
import { users } from '../members/tables';

/** A member's unsubmitted mass upload. They have at most one, and nobody else sees it. */
export const uploadBatches = pgTable(
  'upload_batches',
  {
    ...ownedColumns(),
    uploaderId: integer().notNull().unique(),
    jobId: integer().notNull(),
    changedAt: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'uploaderId', users),
    belongsTo(table, 'jobId', jobs),
  ],
);
export type BatchRecord = typeof uploadBatches.$inferSelect;

export const uploadRows = pgTable(
  'upload_rows',
  {
    ...ownedColumns(),
    batchId: integer().notNull(),
    fileName: text().notNull(),
    size: integer().notNull(),
    storageKey: text().notNull(),
    sha256: text().notNull(),
    status: text().$type<UploadRow['status']>().notNull().default('waiting'),
    text: text(),
    records: jsonb().$type<Reading['records']>().notNull().default({}),
    firstName: text(),
    lastName: text(),
    /** Normalised once it is valid, and until then as typed. */
    mobile: text(),
    email: text(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'batchId', uploadBatches),
    unique('upload_rows_file_once').on(table.batchId, table.sha256),
    index().on(table.companyId, table.mobile),
  ],
);
export type RowRecord = typeof uploadRows.$inferSelect;
