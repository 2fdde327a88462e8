// Local servers that answer as the payment gateways' contracts say.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { useSettings } from './server';

const merchant = 'our-merchant';

let nextId = Date.now() % 10 ** 9;

function zarinpal(bank, path, input) {
  const refuse = (code) => [422, { data: [], errors: { code, message: '', validations: [] } }];
  const answer = (data) => [200, { data, errors: [] }];
  if (input.merchant_id !== merchant || bank.isRefusing) return refuse(-10);
  if (path === '/pg/v4/payment/request.json') {
    if (!input.description || !input.callback_url || input.amount < 1000) return refuse(-9);
    const authority = `A${String(nextId++).padStart(35, '0')}`;
    bank.payments.set(`/pg/StartPay/${authority}`, {
      amount: input.currency === 'IRT' ? input.amount * 10 : input.amount,
      back: (isPaid) =>
        `${input.callback_url}?Authority=${authority}&Status=${isPaid ? 'OK' : 'NOK'}`,
    });
    return answer({ code: 100, authority });
  }
  if (path !== '/pg/v4/payment/verify.json') return [404, {}];
  const payment = bank.payments.get(`/pg/StartPay/${input.authority}`);
  if (!payment) return refuse(-54);
  if (!payment.paid) return refuse(-51);
  if (payment.paid !== input.amount) return refuse(-50);
  const code = payment.isVerified ? 101 : 100;
  payment.isVerified = true;
  return answer({ code, ref_id: 7001, card_pan: '603799******0000', fee: 0 });
}

function zibal(bank, path, input) {
  if (input.merchant !== merchant || bank.isRefusing) return [200, { result: 102 }];
  if (path === '/v1/request') {
    const trackId = nextId++;
    bank.payments.set(`/start/${trackId}`, {
      amount: input.amount,
      back: (isPaid) =>
        `${input.callbackUrl}?trackId=${trackId}&success=${+isPaid}&orderId=${input.orderId}`,
    });
    return [200, { result: 100, trackId }];
  }
  if (path !== '/v1/verify') return [404, {}];
  const payment = bank.payments.get(`/start/${input.trackId}`);
  if (!payment) return [200, { result: 203 }];
  if (!payment.paid) return [200, { result: 202 }];
  if (payment.isVerified) return [200, { result: 201 }];
  payment.isVerified = true;
  return [200, { result: 100, amount: payment.paid, refNumber: 7001 }];
}

export async function startBank(name) {
  const bank = {
    payments: new Map(),
    isDown: false,
    isRefusing: false,
    at: ({ url }) => bank.payments.get(new URL(url).pathname),
    /** Returns the address that the bank sends the buyer back to. */
    pay(started, amount = bank.at(started).amount) {
      bank.at(started).paid = amount;
      return bank.at(started).back(true);
    },
  };
  const server = createServer(async (request, response) => {
    const input = await json(request);
    await bank.beforeAnswer?.();
    if (bank.isDown) return response.writeHead(502).end('<html>Bad gateway</html>');
    const [status, body] = { zarinpal, zibal }[name](bank, request.url, input);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const prefix = name.toUpperCase();
  bank.settings = {
    [`${prefix}_MERCHANT`]: merchant,
    [`${prefix}_URL`]: `http://127.0.0.1:${server.address().port}`,
  };
  return bank;
}

/** For the rest of this test, the shared server's only gateway. */
export async function useGateway(name, settings = {}) {
  const bank = await startBank(name);
  useSettings({ ...settings, ...bank.settings });
  return bank;
}
