import { addDays, tehranToday } from '@jazb/core';
import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/operator-billing';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { found, invalid } from '../../platform/refusal';
import { plans } from '../billing/tables';
import { lockSubscription, subscriptionOf } from '../billing/terms';
import { companies } from '../company/tables';
import { addEntries } from '../wallet/ledger';
import { grants } from './tables';

type Given<Input> = Omit<Input, 'id'> & { operatorName: string };

export async function extendPlan(
  scope: CompanyScope,
  { planId, days, reason, operatorName }: Given<ParsedInputOf<typeof api.extendPlan>>,
): Promise<{ endsOn: string }> {
  const { db } = scope;
  await lockSubscription(scope);
  const held = await subscriptionOf(scope);
  const plan = found((await db.select().from(plans).where(eq(plans.id, planId)))[0]);
  if (days === 0 && planId === held.plan.id) {
    throw invalid({ days: msg`Add some days, or choose another plan` });
  }
  const yesterday = addDays(tehranToday(), -1);
  const endsOn = addDays(days > 0 && held.endsOn < yesterday ? yesterday : held.endsOn, days);
  await db.update(companies).set({ planId, planEndsOn: endsOn });
  await db.insert(grants).values({ operatorName, reason, planName: plan.name, days, endsOn });
  return { endsOn };
}

export async function creditWallet(
  scope: CompanyScope,
  { amount, reason, operatorName }: Given<ParsedInputOf<typeof api.creditWallet>>,
): Promise<void> {
  await scope.db.insert(grants).values({ operatorName, reason, amount });
  await addEntries(scope, [{ kind: 'grant', amount }]);
}
