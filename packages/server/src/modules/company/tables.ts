import { type SQL, sql } from 'drizzle-orm';
import { bigint, boolean, date, integer, pgPolicy, pgTable, text } from 'drizzle-orm/pg-core';
import { instantOfInsert } from '../../platform/database/columns';
import { plans } from '../billing/tables';

/** The company of the transaction, or null outside a company's scope. */
export const currentCompanyId: SQL<number> = sql`nullif(current_setting('jazb.company_id', true), '')::integer`;

export const companies = pgTable(
  'companies',
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    name: text().notNull(),
    slug: text().notNull().unique(),
    site: text(),
    jobFieldId: integer().notNull(),
    numberEmployees: integer().notNull(),
    planId: integer()
      .notNull()
      .references(() => plans.id),
    planEndsOn: date().notNull(),
    /** In rials. */
    wallet: bigint({ mode: 'number' }).notNull().default(0),
    isDemo: boolean().notNull().default(false),
    createdAt: instantOfInsert(),
  },
  () => [pgPolicy('tenant', { using: sql`id = ${currentCompanyId}` })],
);
