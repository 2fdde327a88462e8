import { addDays, addJalaliMonths, daysBetween, tehranToday } from '@jazb/core';
import { getInvoice, listInvoices } from '@jazb/core/contract/invoices';
import { getMessaging } from '@jazb/core/contract/messages';
import { listNotifications } from '@jazb/core/contract/notifications';
import * as operatorApi from '@jazb/core/contract/operator-billing';
import { buyPlan, getCheckout, getPayment } from '@jazb/core/contract/payments';
import { listPlans, quotePlan } from '@jazb/core/contract/plans';
import { getMenu, getProfile } from '@jazb/core/contract/profile';
import { listPublishers, submitPublications } from '@jazb/core/contract/publishers';
import { expect, onTestFinished, test } from 'vitest';
import {
  atSandbox,
  basic,
  buy,
  enterprise,
  fillWallet,
  nationalId,
  professional,
  walletOf,
} from '../../testing/billing';
import {
  messagesTo,
  newCompany,
  newJob,
  newMember,
  newOperator,
  newPerson,
} from '../../testing/factories';
import { query, services, useSettings } from '../../testing/server';
import { warnOfEndingPlans } from '../notifications/announce-billing';
import { noLimits } from './subscription';
import { termsOf } from './terms';

const operator = await newOperator();
const today = tehranToday();
const lastDay = (startsOn, months) => addDays(addJalaliMonths(startsOn, months), -1);

async function lapsedCompany() {
  const senior = await newCompany();
  await query`update companies set plan_ends_on = '2020-01-01' where id = ${senior.companyId}`;
  return senior;
}

async function newCode(terms) {
  const code = `OFF-${newPerson().mobile}`;
  await operator.call(operatorApi.saveDiscountCode, {
    code,
    percent: 20,
    isActive: true,
    ...terms,
  });
  return code;
}

test("a month is a Jalali one, and a shorter month's last day stands for a missing one", () => {
  // 1405/06/31 to 1405/09/30, and the leap day 1403/12/30 to 1404/12/29.
  expect(addJalaliMonths('2026-09-22', 3)).toBe('2026-12-21');
  expect(addJalaliMonths('2025-03-20', 12)).toBe('2026-03-20');
});

test('a company whose plan has ended buys one from today, and is let in again', async () => {
  const senior = await lapsedCompany();
  await expect(newJob(senior)).rejects.toMatchObject({ code: 402 });
  const { data } = await senior.call(listPlans);
  expect(data.find(({ id }) => id === professional).type).toBe('purchase');
  await senior.call(getCheckout);
  await senior.call(listInvoices);
  await senior.call(quotePlan, { planId: professional, period: 'oneYear' });

  expect(await buy(senior, professional, 'oneYear')).toMatchObject({
    type: 'purchase',
    previousPlan: 'آزمایشی',
    newPlan: 'حرفه‌ای',
    fee: 300_000_000,
    tax: 30_000_000,
    payable: 330_000_000,
    startsOn: today,
    endsOn: lastDay(today, 12),
    jobCount: 15,
    buyer: { name: 'شرکت نمونه', nationalId },
  });
  expect(await senior.call(getProfile)).toMatchObject({ plan: { name: 'حرفه‌ای' }, userCount: 20 });
  await newJob(senior);
});

test('a purchase keeps the days of the trial, and a renewal follows on', async () => {
  const senior = await newCompany();
  const first = await buy(senior, basic);
  expect(first.startsOn).toBe(addDays(today, 30));
  const startsOn = addDays(first.endsOn, 1);
  const endsOn = lastDay(startsOn, 12);
  expect(await buy(senior, basic, 'oneYear')).toMatchObject({ type: 'renewal', startsOn, endsOn });
  expect((await senior.call(getProfile)).plan.endsOn).toBe(endsOn);
});

test('an upgrade during the trial keeps its days too', async () => {
  const senior = await newCompany();
  const { startsOn, endsOn } = await buy(senior, basic);
  expect(await buy(senior, professional)).toMatchObject({ startsOn, endsOn, credit: 45_000_000 });
});

test('an upgrade is credited with the unused share of what was paid, once', async () => {
  const senior = await lapsedCompany();
  const first = await buy(senior, basic, 'threeMonths', { discountCode: await newCode() });
  await buy(senior, basic);
  const creditOn = (day) =>
    services.database.asCompany(senior.companyId, async (scope) => {
      const larger = { id: enterprise, oneYearPrice: 450_000_000 };
      return (await termsOf(scope, larger, 'oneYear', day)).credit;
    });
  const days = daysBetween(today, first.endsOn) + 1;
  const tenDaysLeft = 45_000_000 + (36_000_000 * 10) / days;
  expect(await creditOn(addDays(first.endsOn, -9))).toBeCloseTo(tenDaysLeft - 50, -2);
  expect(await creditOn(addDays(first.endsOn, 1))).toBe(45_000_000);

  expect(await buy(senior, professional)).toMatchObject({
    type: 'upgrade',
    previousPlan: 'پایه',
    credit: 81_000_000,
    payable: 9_900_000,
    endsOn: lastDay(today, 3),
  });
  expect(await creditOn(today)).toBe(90_000_000);
  const smaller = await senior.attempt(quotePlan, { planId: basic, period: 'threeMonths' });
  expect(smaller.errors.period).toContain('worth 9,000,000 tomans');
  expect(await buy(senior, basic, 'oneYear')).toMatchObject({ type: 'downgrade' });
});

test('of two payments that count on one credit or code, the second goes to the wallet', async () => {
  const [upgrader, saver] = [await lapsedCompany(), await lapsedCompany()];
  await buy(upgrader, basic);
  for (const [member, discountCode, net] of [
    [upgrader, null, 45_000_000],
    [saver, await newCode(), 72_000_000],
  ]) {
    const order = { planId: professional, period: 'threeMonths', nationalId, discountCode };
    const both = [await member.call(buyPlan, order), await member.call(buyPlan, order)];
    await Promise.all(both.map((each) => atSandbox(each)));
    const results = await Promise.all(both.map((each) => member.call(getPayment, each)));
    expect(results.map(({ wentToWallet }) => wentToWallet).sort()).toEqual([false, true]);
    expect(await member.call(getProfile)).toMatchObject({
      plan: { endsOn: lastDay(today, 3) },
      wallet: 1_000_000 + net,
    });
  }
});

async function expiredCode() {
  const yesterday = addDays(today, -1);
  await expect(newCode({ endsOn: yesterday })).rejects.toMatchObject({
    errors: { endsOn: 'This day has passed' },
  });
  const code = await newCode();
  await query`update discount_codes set ends_on = ${yesterday} where code = ${code}`;
  return code;
}

test('a discount comes off before VAT, and each refusal of a code says why', async () => {
  const [senior, other] = [await newCompany(), await newCompany()];
  const quote = (member, discountCode) =>
    member.attempt(quotePlan, { planId: basic, period: 'threeMonths', discountCode });
  const code = await newCode();
  expect(await quote(senior, ` ${code.toLowerCase()} `)).toMatchObject({
    discount: 9_000_000,
    tax: 3_600_000,
    payable: 39_600_000,
  });
  await buy(senior, basic, 'threeMonths', { discountCode: code });
  for (const [refused, reason] of [
    [code, 'already used'],
    ['NOTHING', 'no such'],
    [await newCode({ isActive: false }), 'no such'],
    [await expiredCode(), 'expired'],
  ]) {
    expect((await quote(senior, refused)).errors.discountCode).toContain(reason);
  }

  const discountCode = await newCode({ percent: 100, maxUses: 1, endsOn: today });
  const order = { planId: basic, period: 'oneYear', nationalId, discountCode };
  const answers = await Promise.all([senior, other].map((each) => each.attempt(buyPlan, order)));
  expect(answers.sort((a, b) => a.code - b.code)).toMatchObject([
    { url: null },
    { message: 'This discount code has been used up' },
  ]);
});

test('a change of price or seller touches no payment under way, and no earlier invoice', async () => {
  const [senior, other] = [await newCompany(), await newCompany()];
  const plan = { name: 'ویژه', threeMonthPrice: 1_000_000, oneYearPrice: 3_000_000 };
  const save = (change) =>
    operator.call(operatorApi.savePlan, { ...plan, limits: noLimits, isOffered: true, ...change });
  const setSeller = (name) =>
    operator.call(operatorApi.setSeller, { name, nationalId, address: 'تهران' });
  const { id } = await save();
  await setSeller('فروشنده نخست');
  const order = { planId: id, period: 'oneYear', nationalId, payable: 3_300_000 };
  const started = await senior.call(buyPlan, order);
  await save({ id, oneYearPrice: 4_000_000, isOffered: false });
  await atSandbox(started);
  await setSeller('فروشنده دوم');

  const { invoiceId } = await senior.call(getPayment, started);
  expect(await senior.call(getInvoice, { id: invoiceId })).toMatchObject({
    payable: 3_300_000,
    seller: { name: 'فروشنده نخست' },
  });
  await expect(senior.call(buyPlan, order)).rejects.toThrow('The price has changed');
  await expect(other.call(buyPlan, order)).rejects.toThrow('not on sale');
  await expect(other.call(buyPlan, { ...order, planId: 1 })).rejects.toThrow('not on sale');
  await expect(save({ oneYearPrice: 900_000 })).rejects.toThrow('less than three months');
  await expect(save({ oneYearPrice: null })).rejects.toThrow('enter the price');
});

test('a price and its VAT are whole tomans', async () => {
  const plan = { name: 'خرد', oneYearPrice: 3_000_000, limits: noLimits, isOffered: true };
  const save = (change) => operator.call(operatorApi.savePlan, { ...plan, ...change });
  await expect(save({ threeMonthPrice: 1_000_005 })).rejects.toThrow('whole number of tomans');
  const { id } = await save({ threeMonthPrice: 1_000_070 });
  onTestFinished(() => save({ id, threeMonthPrice: 1_000_070, isOffered: false }));
  const senior = await newCompany();
  expect(await senior.call(quotePlan, { planId: id, period: 'threeMonths' })).toMatchObject({
    tax: 100_010,
    payable: 1_100_080,
  });
});

test('those who can pay are warned once a week before the end, and once on the last day', async () => {
  const senior = await newCompany();
  const viewer = await newMember(senior, ['billing.view']);
  const counts = [];
  for (const daysLeft of [8, 7, 7]) {
    await query`update companies set plan_ends_on = ${addDays(today, daysLeft - 1)} where id = ${senior.companyId}`;
    await warnOfEndingPlans(services);
    counts.push((await senior.call(listNotifications)).total);
  }
  await query`update companies set plan_ends_on = ${today} where id = ${senior.companyId}`;
  await warnOfEndingPlans(services);
  expect([...counts, (await senior.call(listNotifications)).total]).toEqual([0, 1, 1, 2]);
  expect(await messagesTo(senior.email)).toHaveLength(2);
  expect((await viewer.call(listNotifications)).total).toBe(0);
});

test('the operator extends a plan, credits a wallet and prices SMS, and the log says why', async () => {
  const name = `كيان ${newPerson().mobile}`;
  const senior = await newCompany({ name });
  const id = senior.companyId;
  await query`update companies set plan_ends_on = '2020-01-01' where id = ${id}`;
  const extension = { id, planId: basic, days: 10, reason: 'واریز به حساب' };
  await expect(
    operator.call(operatorApi.extendPlan, { ...extension, reason: ' ' }),
  ).rejects.toThrow();
  await operator.call(operatorApi.extendPlan, extension);
  await operator.call(operatorApi.creditWallet, { id, amount: 500_000, reason: 'هدیه' });

  const q = name.replace('كي', 'کی');
  expect((await operator.call(operatorApi.listCompanies, { q })).data).toMatchObject([
    { id, plan: { id: basic }, remainingDays: 10, wallet: 1_500_000, memberCount: 1 },
  ]);
  expect((await operator.call(operatorApi.listGrants, { q })).data).toMatchObject([
    { amount: 500_000, reason: 'هدیه', operatorName: operator.name },
    { days: 10, planName: 'پایه', reason: 'واریز به حساب' },
  ]);
  const upgrade = await senior.call(quotePlan, { planId: enterprise, period: 'oneYear' });
  expect(upgrade).toMatchObject({ type: 'upgrade', credit: 0 });

  onTestFinished(() => operator.call(operatorApi.setSmsPrice, { smsPartPrice: null }));
  await operator.call(operatorApi.setSmsPrice, { smsPartPrice: 20_000 });
  expect((await senior.call(getMessaging)).wallet).toMatchObject({
    partPrice: 20_000,
    isLow: true,
  });
});

test("the operator is given a company's first senior user to call", async () => {
  const senior = await newCompany();
  await newMember(senior, []);
  const { data } = await operator.call(operatorApi.listCompanies, { q: senior.slug });
  expect(data).toMatchObject([{ contact: { email: senior.email, mobile: senior.mobile } }]);
});

test('with BILLING=off nothing is limited, charged, sold or in the menu', async () => {
  const senior = await lapsedCompany();
  useSettings({ BILLING: 'off' });
  expect(await senior.call(getProfile)).toMatchObject({ plan: null, ...noLimits });
  expect((await senior.call(getMenu)).data.map(({ url }) => url)).not.toContain('/financial');
  expect((await senior.call(getMessaging)).wallet).toBeNull();
  expect((await senior.call(listPublishers)).data[0].fee).toBe(0);
  for (let count = 0; count < 10; count++) await newJob(senior);
  await senior.call(submitPublications, { jobId: (await newJob(senior)).id, publisherIds: [1] });
  expect(await walletOf(senior)).toBe(1_000_000);
  await expect(buy(senior, basic)).rejects.toThrow('Nothing is sold');
  await expect(fillWallet(senior)).rejects.toThrow('Nothing is sold');
});
