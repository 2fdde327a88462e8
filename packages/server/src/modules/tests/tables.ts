import type { TestQuestion } from '@jazb/core/contract/tests';
import { integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { instantOfInsert } from '../../platform/database/columns';
import { catalogueColumns } from '../catalogues/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';

// As in core, whose values the migration tool cannot load. Lower ids are the built-in tests'.
const firstCustomTestId = 101;

const content = {
  description: text(),
  minutes: integer().notNull(),
  questions: jsonb().$type<TestQuestion[]>().notNull(),
};

export const customTests = pgTable(
  'custom_tests',
  { ...catalogueColumns(), ...ownedColumns(firstCustomTestId), ...content },
  tenancy,
);
export type CustomTestRecord = typeof customTests.$inferSelect;

/** A custom test as it was when it was sent. It never changes. */
export const testVersions = pgTable(
  'test_versions',
  {
    ...ownedColumns(),
    testId: integer().notNull(),
    digest: text().notNull(),
    name: text().notNull(),
    ...content,
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'testId', customTests),
    unique('test_versions_once').on(table.testId, table.digest),
  ],
);
export type TestVersion = typeof testVersions.$inferSelect;

/** The tests, built-in or custom, that anyone may take for a company. */
export const openTests = pgTable(
  'open_tests',
  { ...ownedColumns(), testId: integer().notNull() },
  (table) => [...tenancy(table), unique('open_tests_once').on(table.companyId, table.testId)],
);

/** Which of the stored images were uploaded for tests. */
export const testImages = pgTable(
  'test_images',
  { ...ownedColumns(), key: text().notNull().unique(), createdAt: instantOfInsert() },
  tenancy,
);
