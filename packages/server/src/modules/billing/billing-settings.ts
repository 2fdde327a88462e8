import type { Party } from '@jazb/core/contract/billing-shapes';
import { msg } from '@lingui/core/macro';
import { one } from '../../platform/database/queries';
import type { Scope } from '../../platform/database/scope';
import { conflict } from '../../platform/refusal';
import type { Settings } from '../../platform/settings';
import { billingSettings } from './tables';

export function requireBilling({ isBillingOn }: Settings): void {
  if (!isBillingOn) throw conflict(msg`Nothing is sold on this installation`);
}

/** What a company pays for one part of an SMS, in rials. */
export async function smsPartPriceOf({ db, settings }: Scope): Promise<number> {
  return (await one(db.select().from(billingSettings))).smsPartPrice ?? settings.smsPartPrice;
}

export async function sellerOf({ db }: Scope): Promise<Party | null> {
  return (await one(db.select().from(billingSettings))).seller;
}
