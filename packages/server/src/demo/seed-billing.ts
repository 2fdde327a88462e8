import { addDays, addJalaliMonths, endOfTehranDay, tehranToday } from '@jazb/core';
import { desc, eq } from 'drizzle-orm';
import { billingSettings, discountCodes, plans } from '../modules/billing/tables';
import { companies } from '../modules/company/tables';
import { creditWallet } from '../modules/grants/give';
import { issueInvoice } from '../modules/invoices/issue-invoice';
import { fulfil } from '../modules/payments/fulfil';
import { orderCredit, orderPlan, type Placed } from '../modules/payments/orders';
import { payments } from '../modules/payments/tables';
import { one } from '../platform/database/queries';
import type { MemberScope } from '../platform/http/caller';
import type { Services } from '../platform/services';

const checkout = { nationalId: '14097318654', gateway: 'sandbox' } as const;

const seller = {
  name: 'شرکت نمونه جذب (نمایشی)',
  nationalId: '10100000006',
  economicCode: '10100000006',
  address: 'تهران، خیابان نمونه، پلاک ۱',
  postalCode: '1111111111',
  phone: '02100000001',
};

export async function seedPriceList({ database }: Services): Promise<void> {
  const today = tehranToday();
  await database.asSystem('platform', async ({ db }) => {
    await db.update(billingSettings).set({ seller });
    await db
      .insert(discountCodes)
      .values([
        { code: 'SUMMER', percent: 30, endsOn: addDays(today, -60) },
        { code: 'WELCOME', percent: 15 },
        { code: 'DEMO20', percent: 20, endsOn: addDays(today, 365), maxUses: 100 },
      ])
      .onConflictDoNothing();
  });
}

function pay(scope: MemberScope, { payment }: Placed): Promise<void> {
  const receipt = String(481_205_000 + payment.id * 317);
  return fulfil(scope, payment, { receipt, card: '603799******0000' });
}

/** The quarter that is running out. It is written by hand, since it was bought in the past. */
async function seedFirstQuarter(scope: MemberScope, planId: number): Promise<void> {
  const { db } = scope;
  const input = { ...checkout, planId, period: 'threeMonths', discountCode: null } as const;
  const { payment } = await orderPlan(scope, { ...input, payable: null });
  const plan = await one(db.select().from(plans).where(eq(plans.id, planId)));
  const trial = await one(db.select().from(plans).where(eq(plans.isTrial, true)));
  const startsOn = addDays(tehranToday(), -70);
  const endsOn = addDays(addJalaliMonths(startsOn, 3), -1);
  const createdAt = new Date(endOfTehranDay(startsOn).getTime() - 13.3 * 3_600_000);
  const { id: invoiceId } = await issueInvoice(scope, {
    ...payment.order,
    type: 'purchase',
    previousPlan: trial.name,
    newPlan: plan.name,
    period: input.period,
    startsOn,
    endsOn,
    jobCount: plan.limits.activeJobCount,
    buyer: payment.buyer,
    createdAt,
  });
  await db
    .update(payments)
    .set({ status: 'paid', invoiceId, receipt: '470118254', checkAt: null, createdAt })
    .where(eq(payments.id, payment.id));
  await db.update(companies).set({ planId, planEndsOn: endsOn });
}

/** It ends on the largest plan, with enough in the wallet for its ads. */
export async function seedBilling(founder: MemberScope): Promise<void> {
  // The demo's payments are the sandbox's, whatever this server is set up with.
  const settings = { ...founder.settings, isBillingOn: true, zarinpal: null, zibal: null };
  const scope = { ...founder, settings };
  const { db } = scope;
  const [largest, middle] = await db
    .select()
    .from(plans)
    .where(eq(plans.isOffered, true))
    .orderBy(desc(plans.oneYearPrice));
  if (!largest || !middle) throw new Error('The demo needs two plans on sale.');

  await seedFirstQuarter(scope, middle.id);
  const upgrade = { planId: largest.id, period: 'oneYear', discountCode: 'WELCOME' } as const;
  await pay(scope, await orderPlan(scope, { ...checkout, ...upgrade, payable: null }));

  const charge = { ...checkout, amount: 30_000_000 };
  const { payment: abandoned } = await orderCredit(scope, charge);
  await db
    .update(payments)
    .set({ status: 'failed', failure: 'unpaid', checkAt: null })
    .where(eq(payments.id, abandoned.id));
  await pay(scope, await orderCredit(scope, charge));
  await creditWallet(scope, {
    operatorName: 'پشتیبانی جذب',
    amount: 2_000_000,
    reason: 'جبران تأخیر در ارسال پیامک‌ها',
  });
}
