// When a plan that a company buys would run, and what its present one is still worth.
import { addDays, addJalaliMonths, daysBetween, type IsoDate } from '@jazb/core';
import { type InvoiceType, monthsIn, type PlanPeriod } from '@jazb/core/domain';
import { desc, eq, ne } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { companies } from '../company/tables';
import { invoices } from '../invoices/tables';
import { type Plan, plans } from './tables';

export interface Subscription {
  plan: Plan;
  endsOn: IsoDate;
}

export interface Terms {
  type: InvoiceType;
  previousPlan: Plan;
  startsOn: IsoDate;
  endsOn: IsoDate;
  credit: number;
}

/** Whatever changes a subscription takes this first. */
export async function lockSubscription({ db }: CompanyScope): Promise<void> {
  await db.select({ id: companies.id }).from(companies).for('no key update');
}

export function subscriptionOf({ db }: CompanyScope): Promise<Subscription> {
  return one(
    db
      .select({ plan: plans, endsOn: companies.planEndsOn })
      .from(companies)
      .innerJoin(plans, eq(plans.id, companies.planId)),
  );
}

export function typeOfBuying(plan: Plan, held: Subscription, today: IsoDate): InvoiceType {
  if (plan.id === held.plan.id) return 'renewal';
  if (held.plan.isTrial || held.endsOn < today) return 'purchase';
  return plan.oneYearPrice < held.plan.oneYearPrice ? 'downgrade' : 'upgrade';
}

/** Down to ten tomans. */
export function roundedDown(rials: number): number {
  return Math.floor(rials / 100) * 100;
}

/**
 * Its value is by what was paid rather than the list price, so that no discount or gift turns into
 * money. It starts after what is left of the trial.
 */
async function unusedTime(
  { db }: CompanyScope,
  today: IsoDate,
): Promise<{ credit: number; startsOn: IsoDate }> {
  const newestFirst = await db
    .select()
    .from(invoices)
    .where(ne(invoices.type, 'wallet'))
    .orderBy(desc(invoices.id));
  let [value, paidFrom] = [0, today];
  for (const { type, fee, discount, startsOn, endsOn } of newestFirst) {
    if (!startsOn || !endsOn) continue;
    const days = daysBetween(startsOn, endsOn) + 1;
    const unused = Math.min(days, Math.max(0, daysBetween(today, endsOn) + 1));
    value += ((fee - discount) * unused) / days;
    paidFrom = startsOn;
    // It took the place of all before it.
    if (type !== 'renewal') break;
  }
  return { credit: roundedDown(value), startsOn: paidFrom > today ? paidFrom : today };
}

export async function termsOf(
  scope: CompanyScope,
  plan: Plan,
  period: PlanPeriod,
  today: IsoDate,
): Promise<Terms> {
  const held = await subscriptionOf(scope);
  const type = typeOfBuying(plan, held, today);
  const isReplacing = type === 'upgrade' || type === 'downgrade';
  const { credit, startsOn } = isReplacing
    ? await unusedTime(scope, today)
    : { credit: 0, startsOn: held.endsOn < today ? today : addDays(held.endsOn, 1) };
  return {
    type,
    previousPlan: held.plan,
    startsOn,
    endsOn: addDays(addJalaliMonths(startsOn, monthsIn[period]), -1),
    credit,
  };
}
