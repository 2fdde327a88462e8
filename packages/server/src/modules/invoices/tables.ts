import type { Party } from '@jazb/core/contract/billing-shapes';
import type { InvoiceType, PlanPeriod } from '@jazb/core/domain';
import { sql } from 'drizzle-orm';
import { date, integer, jsonb, pgPolicy, pgTable, text } from 'drizzle-orm/pg-core';
import { instantOfInsert } from '../../platform/database/columns';
import { ownedColumns, tenancy } from '../company/tenancy';

/** Issued once paid, with its own copy of every name and price. A trigger refuses to change it. */
export const invoices = pgTable(
  'invoices',
  {
    ...ownedColumns(),
    number: integer().notNull().unique(),
    type: text().$type<InvoiceType>().notNull(),
    /** In rials. `payable` is the fee, less the discount and the credit, plus the tax. */
    fee: integer().notNull(),
    discount: integer().notNull(),
    credit: integer().notNull(),
    tax: integer().notNull(),
    payable: integer().notNull(),
    discountCode: text(),
    /** These are null for a wallet charge. */
    previousPlan: text(),
    newPlan: text(),
    period: text().$type<PlanPeriod>(),
    startsOn: date(),
    endsOn: date(),
    jobCount: integer(),
    seller: jsonb().$type<Party>(),
    buyer: jsonb().$type<Party>().notNull(),
    createdAt: instantOfInsert(),
  },
  (table) => tenancy(table),
);
export type Invoice = typeof invoices.$inferSelect;

/** One row. A sequence would skip a number whenever a transaction rolled back. */
export const invoiceCounter = pgTable(
  'invoice_counter',
  { id: integer().primaryKey(), lastNumber: integer().notNull() },
  () => [
    pgPolicy('anyone_reads', { for: 'select', using: sql`true` }),
    pgPolicy('anyone_counts', { for: 'update', using: sql`true` }),
  ],
);
