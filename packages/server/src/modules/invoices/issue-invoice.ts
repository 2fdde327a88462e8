import { sql } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { sellerOf } from '../billing/billing-settings';
import { type Invoice, invoiceCounter, invoices } from './tables';

export type NewInvoice = Omit<typeof invoices.$inferInsert, 'number' | 'seller'>;

/** The counter stays locked until the commit, so a rollback gives its number to the next. */
export async function issueInvoice(scope: CompanyScope, invoice: NewInvoice): Promise<Invoice> {
  const { db } = scope;
  const seller = await sellerOf(scope);
  const { lastNumber: number } = await one(
    db
      .update(invoiceCounter)
      .set({ lastNumber: sql`${invoiceCounter.lastNumber} + 1` })
      .returning(),
  );
  // The clock is read under the lock, so that dates rise with the numbers.
  const values = { createdAt: sql`clock_timestamp()`, ...invoice, number, seller };
  return one(db.insert(invoices).values(values).returning());
}
