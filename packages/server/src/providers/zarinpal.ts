import * as z from 'zod/mini';
import { PlainFault } from '../platform/fault';
import { type GatewayAccount, type PaymentGateway, postToGateway } from './payment-gateway';

// Whichever of `data` and `errors` is empty comes as an array.
const success = z.object({
  data: z.object({
    code: z.coerce.number(),
    authority: z.optional(z.string()),
    ref_id: z.nullish(z.coerce.string()),
    card_pan: z.nullish(z.string()),
  }),
});
const failure = z.object({ errors: z.object({ code: z.coerce.number() }) });

type Answer = z.output<typeof success>['data'];

const codes = { done: 100, verifiedEarlier: 101, wrongAmount: -50, unpaid: -51, unknown: -54 };

export function createZarinpalGateway(account: GatewayAccount): PaymentGateway {
  async function ask(method: string, input: object): Promise<Answer> {
    const body = await postToGateway(account, `/pg/v4/payment/${method}.json`, {
      merchant_id: account.merchant,
      ...input,
    });
    const answer = success.safeParse(body).data?.data ?? failure.safeParse(body).data?.errors;
    if (!answer) throw new PlainFault('Zarinpal answered in an unknown form');
    return answer;
  }

  return {
    async request({ orderId, amount, description, returnUrl }) {
      const { code, authority } = await ask('request', {
        amount,
        currency: 'IRR',
        description,
        callback_url: returnUrl,
        metadata: { order_id: String(orderId) },
      });
      if (code !== codes.done || !authority) throw new PlainFault(`Zarinpal answered ${code}`);
      const url = `${account.url}/pg/StartPay/${encodeURIComponent(authority)}`;
      return { reference: authority, url };
    },
    async verify(authority, amount) {
      const { code, ref_id, card_pan } = await ask('verify', { authority, amount });
      if (code === codes.done || code === codes.verifiedEarlier) {
        return { status: 'paid', receipt: ref_id ?? null, card: card_pan ?? null };
      }
      if (code === codes.wrongAmount) return { status: 'wrongAmount' };
      if (code === codes.unpaid || code === codes.unknown) return { status: 'unpaid' };
      throw new PlainFault(`Zarinpal answered ${code}`);
    },
  };
}
