import type { Party } from '@jazb/core/contract/billing-shapes';
import type { PlanLimits } from '@jazb/core/contract/profile';
import { sql } from 'drizzle-orm';
import { boolean, date, integer, jsonb, pgPolicy, pgTable, text } from 'drizzle-orm/pg-core';

export const plans = pgTable(
  'plans',
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    name: text().notNull(),
    isTrial: boolean().notNull().default(false),
    limits: jsonb().$type<PlanLimits>().notNull(),
    /** In rials, before VAT. */
    threeMonthPrice: integer().notNull().default(0),
    oneYearPrice: integer().notNull().default(0),
    /** A plan that is not can still be renewed by the companies that have it. */
    isOffered: boolean().notNull().default(false),
  },
  () => [pgPolicy('anyone_reads', { for: 'select', using: sql`true` })],
);
export type Plan = typeof plans.$inferSelect;

export const discountCodes = pgTable(
  'discount_codes',
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    /** In capitals. */
    code: text().notNull().unique(),
    percent: integer().notNull(),
    endsOn: date(),
    maxUses: integer(),
    useCount: integer().notNull().default(0),
    isActive: boolean().notNull().default(true),
  },
  () => [
    pgPolicy('anyone_reads', { for: 'select', using: sql`true` }),
    pgPolicy('anyone_uses', { for: 'update', using: sql`true` }),
  ],
);
export type DiscountCode = typeof discountCodes.$inferSelect;

/** It has one row. */
export const billingSettings = pgTable(
  'billing_settings',
  {
    id: integer().primaryKey(),
    seller: jsonb().$type<Party>(),
    /** In rials. Until the operator sets it, `SMS_PART_PRICE` holds. */
    smsPartPrice: integer(),
  },
  () => [pgPolicy('anyone_reads', { for: 'select', using: sql`true` })],
);
