import { eq } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import { found } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { checkPayment } from './check-payment';
import { addSandboxBank } from './sandbox-bank';
import { payments } from './tables';

export function addPaymentPages(app: FastifyInstance, services: Services): void {
  // Anyone can write the query that a gateway adds, so none of it is read.
  app.get<{ Params: { token: string } }>(
    '/payment-return/:token(^[\\w-]+$)',
    async ({ params }, reply) => {
      const [stored] = await services.database.asSystem('public', ({ db }) =>
        db.select().from(payments).where(eq(payments.returnToken, params.token)),
      );
      const payment = found(stored);
      await checkPayment(services, payment, { isBuyerBack: true });
      return reply.redirect(`/financial/invoice?paymentId=${payment.id}`, 303);
    },
  );
  addSandboxBank(app, services);
}
