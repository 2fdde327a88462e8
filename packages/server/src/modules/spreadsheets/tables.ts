import type { ResumeSelection } from '@jazb/core/contract/resume-filter';
import type {
  DateOrder,
  ImportRowStatus,
  ResumeImport,
  SalaryUnit,
} from '@jazb/core/contract/spreadsheets';
import { boolean, index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { instantOfInsert } from '../../platform/database/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { jobs } from '../jobs/tables';
import { users } from '../members/tables';
import type { TypedRow } from './columns/fields';

/** An uploaded sheet on its way into a job. */
export const resumeImports = pgTable(
  'resume_imports',
  {
    ...ownedColumns(),
    jobId: integer().notNull(),
    memberId: integer().notNull(),
    /** The outside job board whose export it is. */
    jobBoardId: integer(),
    fileName: text().notNull(),
    storageKey: text().notNull(),
    sheetNames: jsonb().$type<string[]>().notNull(),
    sheetIndex: integer().notNull(),
    /** 0 when the table has no headings. */
    headingRow: integer().notNull(),
    rowCount: integer().notNull(),
    columns: jsonb().$type<ResumeImport['columns']>().notNull(),
    fields: jsonb().$type<ResumeImport['fields']>().notNull(),
    dateOrder: text().$type<DateOrder>(),
    salaryUnit: text().$type<SalaryUnit>(),
    dropsInvalid: boolean().notNull().default(false),
    /** What was typed on screen, by row number. It outlives a change of columns. */
    fixes: jsonb().$type<Record<number, TypedRow>>().notNull().default({}),
    status: text().$type<ResumeImport['status']>().notNull().default('mapping'),
    /** Counts the times that work was started, so that overtaken work knows to stop. */
    round: integer().notNull().default(0),
    wasInterrupted: boolean().notNull().default(false),
    createdAt: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'jobId', jobs),
    belongsTo(table, 'memberId', users),
  ],
);
export type ImportRecord = typeof resumeImports.$inferSelect;

export const importRows = pgTable(
  'resume_import_rows',
  {
    ...ownedColumns(),
    importId: integer().notNull(),
    number: integer().notNull(),
    typed: jsonb().$type<TypedRow>().notNull(),
    mobile: text(),
    status: text().$type<ImportRowStatus>().notNull(),
    sameAsRow: integer(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'importId', resumeImports).onDelete('cascade'),
    unique('resume_import_rows_number').on(table.importId, table.number),
    index('resume_import_rows_status').on(table.importId, table.status, table.number),
  ],
);
export type ImportRowRecord = typeof importRows.$inferSelect;

/** Which resumes a link stands for. The file is written as it is downloaded, and never stored. */
export const resumeExports = pgTable(
  'resume_exports',
  {
    ...ownedColumns(),
    selection: jsonb().$type<ResumeSelection>().notNull(),
    createdAt: instantOfInsert(),
  },
  (table) => tenancy(table),
);
