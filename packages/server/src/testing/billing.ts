import { getInvoice } from '@jazb/core/contract/invoices';
import { buyPlan, chargeWallet, getPayment } from '@jazb/core/contract/payments';
import { getProfile } from '@jazb/core/contract/profile';
import { origin } from './server';

export const nationalId = '14097318654';

/** The plans that a new database has. */
export const [basic, professional, enterprise] = [2, 3, 4];

/** Returns where the server sends the buyer next. */
export async function comeBack(url) {
  return (await fetch(new URL(url, origin), { redirect: 'manual' })).headers.get('location');
}

export async function atSandbox({ url }, choice = 'pay') {
  const body = new URLSearchParams({ choice });
  const answer = await fetch(origin + url, { method: 'POST', body, redirect: 'manual' });
  await comeBack(answer.headers.get('location'));
}

async function invoiceFor(member, started) {
  if (started.url) await atSandbox(started);
  const { invoiceId } = await member.call(getPayment, started);
  return member.call(getInvoice, { id: invoiceId });
}

export async function buy(member, planId, period = 'threeMonths', extra = {}) {
  return invoiceFor(member, await member.call(buyPlan, { planId, period, nationalId, ...extra }));
}

export async function fillWallet(member, amount = 100_000_000) {
  return invoiceFor(member, await member.call(chargeWallet, { amount, nationalId }));
}

export async function walletOf(member) {
  return (await member.call(getProfile)).wallet;
}
