import { tehranToday, toTehranTime } from '@jazb/core';
import { eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { countUse, hasUsed } from '../billing/discounts';
import { plans } from '../billing/tables';
import { lockSubscription, termsOf } from '../billing/terms';
import { companies } from '../company/tables';
import { issueInvoice } from '../invoices/issue-invoice';
import type { Invoice } from '../invoices/tables';
import { addEntries, lockWallet } from '../wallet/ledger';
import { type Payment, payments } from './tables';

/** Null if another purchase has meanwhile spent the credit or the code that this price counted on. */
async function startPlan(scope: CompanyScope, payment: Payment): Promise<Invoice | null> {
  const { plan: ordered, ...amounts } = payment.order;
  if (!ordered) return null;
  const { db } = scope;
  const { period } = ordered;
  await lockSubscription(scope);
  const plan = await one(db.select().from(plans).where(eq(plans.id, ordered.id)));
  const asOrdered = await termsOf(scope, plan, period, toTehranTime(payment.createdAt).date);
  if (asOrdered.credit !== amounts.credit) return null;
  if (amounts.discountCode) {
    if (await hasUsed(scope, amounts.discountCode)) return null;
    await countUse(scope, amounts.discountCode);
  }

  const { previousPlan, ...terms } = await termsOf(scope, plan, period, tehranToday());
  await db.update(companies).set({ planId: plan.id, planEndsOn: terms.endsOn });
  return issueInvoice(scope, {
    ...terms,
    ...amounts,
    period,
    previousPlan: previousPlan.name,
    newPlan: plan.name,
    jobCount: plan.limits.activeJobCount,
    buyer: payment.buyer,
  });
}

async function fillWallet(scope: CompanyScope, { order, buyer }: Payment): Promise<Invoice> {
  const { tax, payable } = order;
  const fee = payable - tax;
  // Before the invoice counter's lock, which every company waits for.
  await lockWallet(scope);
  const amounts = { fee, discount: 0, credit: 0, tax, payable };
  const invoice = await issueInvoice(scope, { type: 'wallet', ...amounts, buyer });
  await addEntries(scope, [{ kind: 'charge', amount: fee, invoiceId: invoice.id }]);
  return invoice;
}

/** Gives what was paid for, with its invoice. The caller holds the payment's lock. */
export async function fulfil(
  scope: CompanyScope,
  payment: Payment,
  { receipt, card }: Pick<Payment, 'receipt' | 'card'>,
): Promise<void> {
  const invoice = (await startPlan(scope, payment)) ?? (await fillWallet(scope, payment));
  const cleared = { failure: null, fault: null, checkAt: null };
  await scope.db
    .update(payments)
    .set({ status: 'paid', invoiceId: invoice.id, receipt, card, ...cleared })
    .where(eq(payments.id, payment.id));
}
