import { getInvoice, listInvoices } from '@jazb/core/contract/invoices';
import { listNotifications } from '@jazb/core/contract/notifications';
import { listPayments } from '@jazb/core/contract/operator-billing';
import { listProviderHealth } from '@jazb/core/contract/operator-installation';
import { buyPlan, chargeWallet, getCheckout, getPayment } from '@jazb/core/contract/payments';
import { describe, expect, test } from 'vitest';
import {
  atSandbox,
  basic,
  comeBack,
  fillWallet,
  nationalId,
  walletOf,
} from '../../testing/billing';
import { messagesTo, newCompany, newOperator } from '../../testing/factories';
import { useGateway } from '../../testing/payment-gateways';
import { origin, productionSettings, query, services, useSettings } from '../../testing/server';
import { issueInvoice } from '../invoices/issue-invoice';
import { reconcilePayments } from './check-payment';

const operator = await newOperator();
const [startingCredit, amount] = [1_000_000, 5_000_000];
const charge = (member) => member.call(chargeWallet, { amount, nationalId });
const statusOf = async (member, started) => (await member.call(getPayment, started)).status;
const latestOf = async ({ slug }) => (await operator.call(listPayments, { q: slug })).data[0];

async function reconcileAfter(time, { id }) {
  await query`update payments
    set created_at = created_at - ${time}::interval, check_at = check_at - ${time}::interval
    where id = ${id}`;
  await reconcilePayments.run(services);
}

describe.each(['zarinpal', 'zibal'])('%s', (name) => {
  async function begin() {
    const [bank, senior] = [await useGateway(name), await newCompany()];
    return { bank, senior, started: await charge(senior) };
  }

  test('a payment is credited once, however often and however many at once come back', async () => {
    const { bank, senior, started } = await begin();
    expect(bank.at(started).amount).toBe(5_500_000);
    const back = bank.pay(started);
    const pages = await Promise.all([1, 2, 3, 4].map(() => comeBack(back)));
    pages.push(await comeBack(back), await comeBack(bank.at(started).back(false)));

    expect(new Set(pages)).toEqual(new Set([`/financial/invoice?paymentId=${started.id}`]));
    expect(await statusOf(senior, started)).toBe('paid');
    expect(await messagesTo(senior.email)).toEqual([]);
    expect(await walletOf(senior)).toBe(startingCredit + amount);
    const { data } = await senior.call(listInvoices);
    expect(data).toMatchObject([{ type: 'wallet', fee: amount, tax: 500_000, payable: 5_500_000 }]);
    expect((await senior.call(getInvoice, data[0])).payment.gateway).toBe(name);
  });

  test("a return that claims success, or another payment's, credits nothing", async () => {
    const { bank, senior, started } = await begin();
    const small = await senior.call(chargeWallet, { amount: 100_000, nationalId });
    const claim = bank.at(started).back(true);
    await comeBack(claim);
    await comeBack(claim.split('?')[0] + new URL(bank.pay(small)).search);
    expect((await fetch(claim.replace('return/', 'return/x'))).status).toBe(404);
    expect([await statusOf(senior, started), await walletOf(senior)]).toEqual([
      'failed',
      startingCredit,
    ]);

    // Nor does it spoil the payment for the buyer who then makes it.
    await comeBack(bank.pay(started));
    expect(await walletOf(senior)).toBe(startingCredit + amount);
    expect((await senior.call(getPayment, started)).receipt).toBe('7001');
  });

  test('less than the stored amount buys nothing, even when asked again', async () => {
    const { bank, senior, started } = await begin();
    const back = bank.pay(started, 1000);
    await comeBack(back);
    await comeBack(back);
    expect(await walletOf(senior)).toBe(startingCredit);
    expect(await latestOf(senior)).toMatchObject({ status: 'failed', failure: 'wrongAmount' });
  });

  test('a buyer who never comes back is credited, and one who never pays is given up', async () => {
    const { bank, senior, started } = await begin();
    const abandoned = await charge(senior);
    bank.pay(started);
    await reconcileAfter('11 minutes', started);
    expect(await walletOf(senior)).toBe(startingCredit + amount);
    const url = `/financial/invoice?paymentId=${started.id}`;
    expect(await messagesTo(senior.email)).toMatchObject([{ text: expect.stringContaining(url) }]);
    expect((await senior.call(listNotifications)).data).toMatchObject([{ url }]);

    await reconcileAfter('11 minutes', abandoned);
    expect(await statusOf(senior, abandoned)).toBe('pending');
    await reconcileAfter('73 hours', abandoned);
    expect(await query`select status, check_at from payments where id = ${abandoned.id}`).toEqual([
      { status: 'failed', check_at: null },
    ]);
  });

  test('a gateway that is down or refuses us is asked again, and loses no payment', async () => {
    const { bank, senior, started } = await begin();
    bank.isDown = true;
    await comeBack(bank.pay(started));
    expect(await statusOf(senior, started)).toBe('pending');
    expect((await latestOf(senior)).fault).toContain('no readable answer');

    Object.assign(bank, { isDown: false, isRefusing: true });
    await reconcileAfter('2 minutes', started);
    expect(await statusOf(senior, started)).toBe('pending');
    await expect(charge(senior)).rejects.toThrow('nothing was charged');
    expect((await latestOf(senior)).fault).toMatch(/answered (-10|102)/);
    await services.health.flush();
    expect((await operator.call(listProviderHealth)).data).toContainEqual(
      expect.objectContaining({ id: name, fault: (await latestOf(senior)).fault }),
    );

    bank.isRefusing = false;
    await reconcileAfter('2 minutes', started);
    expect(await walletOf(senior)).toBe(startingCredit + amount);
  });

  test('no transaction is open while the gateway is asked', async () => {
    const [bank, senior] = [await useGateway(name), await newCompany()];
    const seen = [];
    bank.beforeAnswer = async () => {
      const mine = query`select 1 from payments where company_id = ${senior.companyId} for update nowait`;
      seen.push((await mine).length);
    };
    await comeBack(bank.pay(await charge(senior)));
    expect(seen).toEqual([1, 1]);
  });
});

test('invoices are numbered with no gap, side by side and after a rollback', async () => {
  const members = await Promise.all([1, 2, 3].map(() => newCompany()));
  const { id, number: before, ...copy } = await fillWallet(members[0]);
  const undone = services.database.asCompany(members[0].companyId, async (scope) => {
    await issueInvoice(scope, { ...copy, createdAt: new Date() });
    throw new Error('Undone');
  });
  await expect(undone).rejects.toThrow('Undone');
  await atSandbox(await charge(members[1]), 'cancel');

  const issued = await Promise.all([...members, ...members].map((each) => fillWallet(each)));
  expect(issued.map(({ number }) => number - before).sort()).toEqual([1, 2, 3, 4, 5, 6]);
  await expect(query`delete from invoices where id = ${id}`).rejects.toMatchObject({
    cause: { message: 'invoices is append-only' },
  });
});

test('the amount and the national id are checked, and a first national id is kept', async () => {
  const senior = await newCompany();
  const errorsFor = async (input) => (await senior.attempt(chargeWallet, input)).errors;
  for (const bad of [0, -5, '12,5', 99_999, 450_000_001, 100_000.5, null]) {
    expect((await errorsFor({ amount: bad, nationalId })).amount).toMatch(/^Invalid amount/);
  }
  expect(await errorsFor({ amount })).toEqual({ nationalId: 'Enter the company national id' });
  expect(await errorsFor({ amount, nationalId: '14097318655' })).toEqual({
    nationalId: 'Invalid company national id',
  });
  await senior.call(chargeWallet, { amount: '۵۰۰٬۰۰۰', nationalId: '۱۴۰۹۷۳۱۸۶۵۴' });
  expect(await senior.call(getCheckout)).toMatchObject({ nationalId, gateways: ['sandbox'] });
});

test('a buyer who comes back during maintenance is still credited', async () => {
  const [bank, senior] = [await useGateway('zibal'), await newCompany()];
  const back = bank.pay(await charge(senior));
  await services.maintenance.set(true, null);
  await comeBack(back).finally(() => services.maintenance.set(false, null));
  expect(await walletOf(senior)).toBe(startingCredit + amount);
});

test('production has no sandbox, and says when it has no gateway', async () => {
  const senior = await newCompany();
  const started = await charge(senior);
  expect((await fetch(origin + started.url)).status).toBe(200);

  useSettings(productionSettings);
  expect((await fetch(origin + started.url)).status).toBe(404);
  expect((await senior.call(getCheckout)).gateways).toEqual([]);
  await expect(charge(senior)).rejects.toThrow('Online payment is not set up');
  const order = { planId: basic, period: 'oneYear', nationalId, gateway: 'sandbox' };
  await expect(senior.call(buyPlan, order)).rejects.toThrow('not set up');
});
