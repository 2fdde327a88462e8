import { toLocale } from '@jazb/core/i18n';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import type { Member, MemberScope } from '../../platform/http/caller';
import { asMember, type RequestContext } from '../../platform/http/route';
import { countAttempt, type RateLimit } from '../../platform/rate-limits/rate-limit';
import { conflict } from '../../platform/refusal';
import { askGateway } from './gateways';
import type { Placed } from './orders';
import { type Payment, payments } from './tables';

const starts: RateLimit = { name: 'payment', attempts: 30, perMinutes: 60 };

/** The order is stored before the gateway hears of it, so no payment can exist without one. */
export async function startPayment(
  context: RequestContext<Member>,
  order: (scope: MemberScope) => Promise<Placed>,
): Promise<{ id: number; url: string | null }> {
  await countAttempt(context.database, starts, String(context.caller.companyId));
  const { payment, description } = await asMember(context, order);
  const { id, gateway, returnToken } = payment;
  if (!gateway) return { id, url: null };

  const { answer, fault } = await askGateway(context, gateway, (each) =>
    each.request({
      orderId: id,
      amount: payment.order.payable,
      description,
      returnUrl: `${context.settings.publicUrl}/payment-return/${returnToken}`,
      locale: toLocale(context.i18n.locale),
    }),
  );
  const change: Partial<Payment> = answer
    ? { reference: answer.reference }
    : { status: 'failed', failure: 'notStarted', fault, checkAt: null };
  await asMember(context, ({ db }) => db.update(payments).set(change).where(eq(payments.id, id)));
  if (answer) return { id, url: answer.url };
  throw conflict(
    msg`The payment gateway is not taking payments just now, and nothing was charged. Try again in a few minutes.`,
  );
}
