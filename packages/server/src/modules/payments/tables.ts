import type { Amounts, Party } from '@jazb/core/contract/billing-shapes';
import type { GatewayName, PaymentFailure, PaymentStatus, PlanPeriod } from '@jazb/core/domain';
import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { instant, instantOfInsert } from '../../platform/database/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { invoices } from '../invoices/tables';
import { users } from '../members/tables';

/** What a buyer agreed to. A later change of prices does not touch it. */
export interface Order extends Amounts {
  /** Null for a wallet charge. */
  plan: { id: number; period: PlanPeriod } | null;
}

export const payments = pgTable(
  'payments',
  {
    ...ownedColumns(),
    order: jsonb().$type<Order>().notNull(),
    buyer: jsonb().$type<Party>().notNull(),
    /** The member who went to the bank. */
    payerId: integer(),
    /** Null where nothing was left to pay. */
    gateway: text().$type<GatewayName>(),
    /** The gateway's name for it: an authority, or a track id. */
    reference: text(),
    /** It is in the address that the buyer comes back to. */
    returnToken: text().notNull().unique(),
    status: text().$type<PaymentStatus>().notNull().default('pending'),
    failure: text().$type<PaymentFailure>(),
    /** What went wrong the last time that the gateway was asked, for the operator. */
    fault: text(),
    askedAt: instant(),
    /** When to ask the gateway again, should the buyer not come back. */
    checkAt: instant(),
    /** The bank's tracking code. */
    receipt: text(),
    card: text(),
    invoiceId: integer().unique(),
    createdAt: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'invoiceId', invoices),
    belongsTo(table, 'payerId', users),
    unique('payments_once').on(table.gateway, table.reference),
    index('payments_due').on(table.checkAt).where(sql`check_at is not null`),
  ],
);
export type Payment = typeof payments.$inferSelect;

/** What the sandbox bank of local mode remembers. */
export const sandboxPayments = pgTable('sandbox_payments', {
  reference: text().primaryKey(),
  amount: integer().notNull(),
  description: text().notNull(),
  returnPath: text().notNull(),
  /** Null until the buyer pays or cancels. */
  isPaid: boolean(),
});
