import { formatTomans, rialsPerToman, tehranToday } from '@jazb/core';
import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type { Amounts } from '@jazb/core/contract/billing-shapes';
import type * as api from '@jazb/core/contract/plans';
import { vatOn } from '@jazb/core/domain';
import { toLocale } from '@jazb/core/i18n';
import { msg } from '@lingui/core/macro';
import { and, eq, gt, inArray, or } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import type { MemberScope } from '../../platform/http/caller';
import { invalid } from '../../platform/refusal';
import { companies } from '../company/tables';
import { requireBilling } from './billing-settings';
import { percentOff } from './discounts';
import { type Plan, plans } from './tables';
import { roundedDown, subscriptionOf, type Terms, termsOf, typeOfBuying } from './terms';

/** A remainder below this is waived, since no gateway takes so little. */
const leastPayable = 10_000;

function plansOnSale({ db, settings }: CompanyScope): Promise<Plan[]> {
  requireBilling(settings);
  const isHeld = inArray(plans.id, db.select({ id: companies.planId }).from(companies));
  return db
    .select()
    .from(plans)
    .where(and(eq(plans.isTrial, false), gt(plans.oneYearPrice, 0), or(plans.isOffered, isHeld)))
    .orderBy(plans.oneYearPrice, plans.id);
}

export async function listPlans(scope: MemberScope): Promise<OutputOf<typeof api.listPlans>> {
  const [held, today] = [await subscriptionOf(scope), tehranToday()];
  const onSale = await plansOnSale(scope);
  return { data: onSale.map((plan) => ({ ...plan, type: typeOfBuying(plan, held, today) })) };
}

export async function quotePlan(
  scope: MemberScope,
  { planId, period, discountCode }: ParsedInputOf<typeof api.quotePlan>,
): Promise<Amounts & Terms & { plan: Plan }> {
  const plan = (await plansOnSale(scope)).find(({ id }) => id === planId);
  if (!plan) throw invalid({ planId: msg`This plan is not on sale` });
  const terms = await termsOf(scope, plan, period, tehranToday());
  const fee = period === 'oneYear' ? plan.oneYearPrice : plan.threeMonthPrice;
  const percent = discountCode ? await percentOff(scope, discountCode) : 0;
  const rest = fee - roundedDown((fee * percent) / 100) - terms.credit;
  if (rest < 0) {
    const credit = formatTomans(terms.credit, toLocale(scope.i18n.locale));
    throw invalid({
      period: msg`The rest of your present plan is worth ${credit}, which is more than this costs. Choose a longer period, or change plans nearer the end.`,
    });
  }
  const net = rest < leastPayable ? 0 : rest;
  const discount = fee - terms.credit - net;
  // A plan is shown in tomans, which have no fractions.
  const tax = Math.round(vatOn(net) / rialsPerToman) * rialsPerToman;
  return { ...terms, plan, fee, discount, discountCode, tax, payable: net + tax };
}
