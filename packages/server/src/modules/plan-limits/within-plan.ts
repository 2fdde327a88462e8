import type { PlanUsage } from '@jazb/core/contract/plan-usage';
import type { PlanLimits } from '@jazb/core/contract/profile';
import {
  type CountedLimit,
  featureMissing,
  limitReached,
  type PlanFeature,
} from '@jazb/core/domain';
import { Problem } from '@jazb/core/validation';
import { eq, sql } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { one } from '../../platform/database/queries';
import type { CompanyScope, Scope } from '../../platform/database/scope';
import { Refusal } from '../../platform/refusal';
import { noLimits } from '../billing/subscription';
import { plans } from '../billing/tables';
import { companies } from '../company/tables';
import { countedTables, counters } from './usage';

type OfCompany = Pick<Scope, 'db' | 'settings'> & { companyId: number };

// Advisory locks from here on, one for each limit.
const firstLock = 100;

export async function limitsOf({ db, settings, companyId }: OfCompany): Promise<PlanLimits> {
  if (!settings.isBillingOn) return noLimits;
  const plan = await one(
    db
      .select({ limits: plans.limits })
      .from(companies)
      .innerJoin(plans, eq(plans.id, companies.planId))
      .where(eq(companies.id, companyId)),
  );
  return plan.limits;
}

function overLimit(planLimit: CountedLimit, most: number): Refusal {
  const reason = new Problem((i18n) => limitReached(planLimit, most, i18n));
  return new Refusal(409, reason, {}, { planLimit });
}

/**
 * Call it after the write that adds one. It counts under a lock that is held until the commit, so
 * of two requests for the last place, the second sees the first's row and rolls back.
 */
export async function keepWithinPlan(
  scope: CompanyScope,
  limit: keyof PlanUsage,
  count = counters[limit],
): Promise<void> {
  const most = (await limitsOf(scope))[limit];
  if (most === null) return;
  const lock = firstLock + Object.keys(counters).indexOf(limit);
  await scope.db.execute(sql`select pg_advisory_xact_lock(${lock}, ${scope.companyId})`);
  if ((await count(scope.db)) > most) throw overLimit(limit, most);
}

export async function keepListWithinPlan(scope: CompanyScope, table: PgTable): Promise<void> {
  const [limit] = Object.entries(countedTables).find(([, counted]) => counted === table) ?? [];
  if (limit) await keepWithinPlan(scope, limit as keyof typeof countedTables);
}

/** A process that a larger plan allowed can still be edited, as long as it does not grow. */
export async function keepStepsWithinPlan(
  scope: CompanyScope,
  count: number,
  countBefore = 0,
): Promise<void> {
  const most = (await limitsOf(scope)).stepCount;
  if (most !== null && count > Math.max(most, countBefore)) throw overLimit('stepCount', most);
}

export async function requireFeature(scope: CompanyScope, planLimit: PlanFeature): Promise<void> {
  if ((await limitsOf(scope))[planLimit]) return;
  throw new Refusal(409, new Problem((i18n) => featureMissing(planLimit, i18n)), {}, { planLimit });
}
