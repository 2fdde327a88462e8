import { tehranToday } from '@jazb/core';
// The plans and discount codes, as the operator keeps them.
import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/operator-billing';
import { msg } from '@lingui/core/macro';
import { count, desc, eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { Scope } from '../../platform/database/scope';
import { found, invalid } from '../../platform/refusal';
import { companies } from '../company/tables';
import { discountCodes, plans } from './tables';

export async function listAllPlans({ db }: Scope): Promise<OutputOf<typeof api.listAllPlans>> {
  const rows = await db
    .select({ plan: plans, companyCount: count(companies.id) })
    .from(plans)
    .leftJoin(companies, eq(companies.planId, plans.id))
    .groupBy(plans.id)
    .orderBy(plans.oneYearPrice, plans.id);
  return { data: rows.map(({ plan, companyCount }) => ({ ...plan, companyCount })) };
}

export async function savePlan(
  { db }: Scope,
  { id, threeMonthPrice, oneYearPrice, isOffered, ...details }: ParsedInputOf<typeof api.savePlan>,
): Promise<{ id: number }> {
  const stored = id ? found((await db.select().from(plans).where(eq(plans.id, id)))[0]) : null;
  if (stored?.isTrial) {
    return one(db.update(plans).set(details).where(eq(plans.id, stored.id)).returning());
  }
  if (!threeMonthPrice || !oneYearPrice) {
    const missing = threeMonthPrice ? 'oneYearPrice' : 'threeMonthPrice';
    throw invalid({ [missing]: msg`Please enter the price` });
  }
  if (oneYearPrice < threeMonthPrice) {
    throw invalid({ oneYearPrice: msg`A year cannot cost less than three months` });
  }
  const plan = { ...details, threeMonthPrice, oneYearPrice, isOffered };
  return one(
    stored
      ? db.update(plans).set(plan).where(eq(plans.id, stored.id)).returning()
      : db.insert(plans).values(plan).returning(),
  );
}

export async function listDiscountCodes({
  db,
}: Scope): Promise<OutputOf<typeof api.listDiscountCodes>> {
  return { data: await db.select().from(discountCodes).orderBy(desc(discountCodes.id)) };
}

export async function saveDiscountCode(
  { db }: Scope,
  { id, code, ...terms }: ParsedInputOf<typeof api.saveDiscountCode>,
): Promise<{ id: number }> {
  if (id) {
    const isIt = eq(discountCodes.id, id);
    return found((await db.update(discountCodes).set(terms).where(isIt).returning())[0]);
  }
  if (terms.endsOn && terms.endsOn < tehranToday()) {
    throw invalid({ endsOn: msg`This day has passed` });
  }
  const [added] = await db
    .insert(discountCodes)
    .values({ code, ...terms })
    .onConflictDoNothing()
    .returning();
  if (!added) throw invalid({ code: msg`This discount code exists already` }, 409);
  return added;
}
