import * as z from 'zod/mini';
import { PlainFault } from '../platform/fault';
import { type GatewayAccount, type PaymentGateway, postToGateway } from './payment-gateway';

const reply = z.object({
  result: z.number(),
  trackId: z.nullish(z.coerce.string()),
  amount: z.nullish(z.coerce.number()),
  refNumber: z.nullish(z.coerce.string()),
  cardNumber: z.nullish(z.string()),
});

const results = { done: 100, verifiedEarlier: 201, unpaid: 202, unknown: 203 };

export function createZibalGateway(account: GatewayAccount): PaymentGateway {
  async function ask(method: string, input: object): Promise<z.output<typeof reply>> {
    const { merchant } = account;
    const body = await postToGateway(account, `/v1/${method}`, { merchant, ...input });
    const { data } = reply.safeParse(body);
    if (!data) throw new PlainFault('Zibal answered in an unknown form');
    return data;
  }

  return {
    async request({ orderId, amount, returnUrl }) {
      const input = { amount, callbackUrl: returnUrl, orderId: String(orderId) };
      const { result, trackId } = await ask('request', input);
      if (result !== results.done || !trackId) throw new PlainFault(`Zibal answered ${result}`);
      return { reference: trackId, url: `${account.url}/start/${encodeURIComponent(trackId)}` };
    },
    async verify(trackId, expected) {
      const answer = await ask('verify', { trackId: Number(trackId) });
      const { result, amount, refNumber, cardNumber } = answer;
      if (result === results.unpaid || result === results.unknown) return { status: 'unpaid' };
      if (result !== results.done && result !== results.verifiedEarlier) {
        throw new PlainFault(`Zibal answered ${result}`);
      }
      // A repeat may not state the amount. The track id is still the one issued for ours.
      if ((amount ?? expected) !== expected) return { status: 'wrongAmount' };
      return { status: 'paid', receipt: refNumber ?? trackId, card: cardNumber ?? null };
    },
  };
}
