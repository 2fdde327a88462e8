import { eq, lte } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import type { Task } from '../../platform/queue/task';
import type { Services } from '../../platform/services';
import type { Verdict } from '../../providers/payment-gateway';
import { findOwned } from '../company/owned-records';
import { paymentReconciled } from './events';
import { fulfil } from './fulfil';
import { askGateway } from './gateways';
import { type Payment, payments } from './tables';

const minute = 60_000;

/** A buyer is left this long at the bank before the gateway is first asked. */
export const firstCheckMs = 10 * minute;
const mayBeAtBankMs = 60 * minute;
const lastCheckMs = 72 * 60 * minute;
const checksPerRun = 15;

/** "Unpaid" is not final: the buyer may still pay in another tab. */
function isSettled({ status, failure }: Payment): boolean {
  return status === 'paid' || failure === 'wrongAmount';
}

function withoutMoney(
  payment: Payment,
  verdict: Verdict | null,
  isBuyerBack: boolean,
): Partial<Payment> {
  if (verdict?.status === 'wrongAmount') {
    return { status: 'failed', failure: 'wrongAmount', checkAt: null };
  }
  const age = Date.now() - payment.createdAt.getTime();
  // Often at first, because a bank soon reverses a payment that nobody verifies.
  const wait = Math.max(minute, verdict ? age / 2 : age / 10);
  const checkAt = age < lastCheckMs ? new Date(Date.now() + wait) : null;
  if (verdict && (isBuyerBack || age > mayBeAtBankMs)) {
    return { status: 'failed', failure: 'unpaid', checkAt };
  }
  const isGivenUp = !checkAt && payment.status === 'pending';
  return isGivenUp ? { status: 'failed', failure: 'unanswered', checkAt } : { checkAt };
}

/** Asks the gateway about the stored amount. However many ask at once, one of them credits it. */
export async function checkPayment(
  services: Services,
  payment: Payment,
  { isBuyerBack }: { isBuyerBack: boolean },
): Promise<void> {
  if (isSettled(payment)) return;
  const { id, companyId, gateway, reference, order } = payment;
  const asked =
    gateway && reference
      ? await askGateway(services, gateway, (each) => each.verify(reference, order.payable))
      : null;

  await services.database.asCompany(companyId, async (scope) => {
    const locked = await findOwned(scope, payments, id, { lock: true });
    if (isSettled(locked)) return;
    if (asked?.answer?.status === 'paid') {
      await fulfil(scope, locked, asked.answer);
      if (!isBuyerBack) await scope.emit(paymentReconciled, { companyId, paymentId: id });
      return;
    }
    const change: Partial<Payment> = asked
      ? { ...withoutMoney(locked, asked.answer, isBuyerBack), fault: asked.fault }
      : { status: 'failed', failure: 'notStarted', checkAt: null };
    await scope.db.update(payments).set(change).where(eq(payments.id, id));
  });
}

/** For buyers who paid and never came back, or came back while the gateway was down. */
export const reconcilePayments: Task = {
  name: 'reconcile-payments',
  lane: 'chores',
  everySeconds: 60,
  async run(services) {
    const due = await services.database.asSystem('queue', ({ db }) =>
      db
        .select()
        .from(payments)
        .where(lte(payments.checkAt, now))
        .orderBy(payments.checkAt)
        .limit(checksPerRun),
    );
    await Promise.all(due.map((each) => checkPayment(services, each, { isBuyerBack: false })));
  },
};
