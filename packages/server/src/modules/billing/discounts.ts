import { tehranToday } from '@jazb/core';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { eq, sql } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import type { Member } from '../../platform/http/caller';
import type { RequestContext } from '../../platform/http/route';
import { countAttempt, type RateLimit } from '../../platform/rate-limits/rate-limit';
import { invalid, type Refusal } from '../../platform/refusal';
import { invoices } from '../invoices/tables';
import { discountCodes } from './tables';

const tries: RateLimit = { name: 'discount-code', attempts: 60, perMinutes: 60 };

export async function countDiscountTry(
  { database, caller }: RequestContext<Member>,
  code: string | null,
): Promise<void> {
  if (code) await countAttempt(database, tries, String(caller.companyId));
}

export async function hasUsed({ db }: CompanyScope, code: string): Promise<boolean> {
  return (await db.$count(invoices, eq(invoices.discountCode, code))) > 0;
}

/** Locks the code, so that its last use goes to only one of two orders that cost nothing. */
export async function percentOff(scope: CompanyScope, code: string): Promise<number> {
  const [discount] = await scope.db
    .select()
    .from(discountCodes)
    .where(eq(discountCodes.code, code))
    .for('update');
  const refusal = (reason: MessageDescriptor): Refusal => invalid({ discountCode: reason });
  if (!discount?.isActive) throw refusal(msg`There is no such discount code`);
  const { endsOn, useCount, maxUses, percent } = discount;
  if (endsOn && endsOn < tehranToday()) throw refusal(msg`This discount code has expired`);
  if (await hasUsed(scope, code)) throw refusal(msg`Your company has already used this code`);
  if (useCount >= (maxUses ?? Infinity)) throw refusal(msg`This discount code has been used up`);
  return percent;
}

export async function countUse({ db }: CompanyScope, code: string): Promise<void> {
  await db
    .update(discountCodes)
    .set({ useCount: sql`${discountCodes.useCount} + 1` })
    .where(eq(discountCodes.code, code));
}
