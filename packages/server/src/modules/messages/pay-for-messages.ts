import { countSmsParts, formatNumber } from '@jazb/core';
import { toLocale } from '@jazb/core/i18n';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { CompanyScope } from '../../platform/database/scope';
import { Refusal } from '../../platform/refusal';
import { smsPartPriceOf } from '../billing/billing-settings';
import { addEntries, lockWallet } from '../wallet/ledger';
import { channelOf } from './channels';

type Worded = { recipient: string; text: string; secret?: string | null };
type Priced = { id: number; cost: number };

export function wholeText({ text, secret }: Omit<Worded, 'recipient'>): string {
  return secret ? `${text}\n${secret}` : text;
}

export function partsOf(message: Worded): number {
  return channelOf(message.recipient) === 'sms' ? countSmsParts(wholeText(message)) : 0;
}

/** Reads the price once, for any number of messages. */
export async function pricing(scope: CompanyScope): Promise<(message: Worded) => number> {
  const partPrice = scope.settings.isBillingOn ? await smsPartPriceOf(scope) : 0;
  return (message) => partsOf(message) * partPrice;
}

export function totalCost(priced: { cost: number }[]): number {
  return priced.reduce((sum, { cost }) => sum + cost, 0);
}

/**
 * Reserves the cost of as many as the wallet can pay for, and returns the others. With `refuseIn`,
 * the language of someone who is waiting, it is all or nothing.
 */
export async function payFor<Each extends Priced>(
  scope: CompanyScope,
  priced: Each[],
  refuseIn?: I18n,
): Promise<Each[]> {
  let balance = await lockWallet(scope);
  const missing = totalCost(priced) - balance;
  if (refuseIn && missing > 0) {
    const amount = formatNumber(missing, toLocale(refuseIn.locale));
    const reason = msg`The SMS wallet is ${amount} rials short. Charge it, or send an email instead.`;
    throw new Refusal(409, reason, {}, { missing });
  }
  const [paid, unpaid]: [Each[], Each[]] = [[], []];
  for (const message of priced) {
    const isAffordable = message.cost <= balance;
    if (isAffordable) balance -= message.cost;
    (isAffordable ? paid : unpaid).push(message);
  }
  await addEntries(
    scope,
    paid.map(({ id, cost }) => ({ kind: 'reserve', amount: -cost, messageId: id })),
  );
  return unpaid;
}
