import { type SQL, sql } from 'drizzle-orm';
import { boolean, date, integer, pgPolicy, pgTable, text } from 'drizzle-orm/pg-core';
import { instantOfInsert } from '../../platform/database/columns';
import { plans } from '../billing/tables';

/** The company of the transaction, or null outside a company's scope. */
export const currentCompanyId: SQL<number> = sql`nullif(current_setting('jazb.company_id', true), '')::integer`;

export const companies = pgTable(
  'companies',
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    name: text().notNull(),
    /** The one in use, among its `companySlugs`. */
    slug: text().notNull(),
    site: text(),
    jobFieldId: integer().notNull(),
    numberEmployees: integer().notNull(),
    nationalId: text(),
    provinceId: integer(),
    cityId: integer(),
    address: text(),
    phone: text(),
    foundedOn: date(),
    logoKey: text(),
    planId: integer()
      .notNull()
      .references(() => plans.id),
    planEndsOn: date().notNull(),
    /** Where answers to its mail go, if not to whoever sent it. */
    replyTo: text(),
    /** Null until the company changes the default. */
    offerLetter: text(),
    retentionMonths: integer(),
    isDemo: boolean().notNull().default(false),
    createdAt: instantOfInsert(),
  },
  () => [pgPolicy('tenant', { using: sql`id = ${currentCompanyId}` })],
);

/** Every slug that a company has had, since embeds on other sites go on using the old ones. */
export const companySlugs = pgTable(
  'company_slugs',
  {
    slug: text().primaryKey(),
    companyId: integer()
      .notNull()
      .default(currentCompanyId)
      .references(() => companies.id),
  },
  () => [pgPolicy('tenant', { using: sql`company_id = ${currentCompanyId}` })],
);
