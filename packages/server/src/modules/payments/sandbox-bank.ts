// Local mode's bank. It takes no money, but is asked and believed just as a real one is.
import { randomInt } from 'node:crypto';
import { formatRials, formatTomans } from '@jazb/core';
import { toLocale } from '@jazb/core/i18n';
import { msg } from '@lingui/core/macro';
import { and, eq, isNull } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import type { Database } from '../../platform/database/database';
import { hostedPage, type PageRoute } from '../../platform/http/hosted-page';
import { markup } from '../../platform/markup';
import { found, notFound } from '../../platform/refusal';
import { newToken } from '../../platform/secrets';
import type { Services } from '../../platform/services';
import type { PaymentGateway } from '../../providers/payment-gateway';
import { sandboxPayments } from './tables';

type SandboxPayment = typeof sandboxPayments.$inferSelect;

const css = `
  form { max-width: 26rem; margin: 8vh auto 0; padding: 24px; border: 1px solid var(--line);
    border-radius: 12px; text-align: center }
  form p { margin: 4px 0 }
  .note { margin: 12px 0 24px; padding: 8px 12px; border-radius: 8px; background: #fdf2d9;
    color: #855000; font-size: 14px }
  .amount { font-size: 26px; font-weight: 700 }
  button { width: 100%; margin-top: 8px; padding: 8px; border: 1px solid var(--line);
    border-radius: 8px; background: none; color: inherit; font: inherit; cursor: pointer }
  button[value=pay] { margin-top: 24px; border-color: #0b7478; background: #0b7478; color: #fff }`;

async function find(database: Database, reference: string): Promise<SandboxPayment | undefined> {
  const [payment] = await database.asSystem('platform', ({ db }) =>
    db.select().from(sandboxPayments).where(eq(sandboxPayments.reference, reference)),
  );
  return payment;
}

export function createSandboxGateway(database: Database): PaymentGateway {
  return {
    // Paths only: the browser is logged in at localhost or at 127.0.0.1, and not at both.
    async request({ amount, description, returnUrl, locale }) {
      const reference = newToken();
      const returnPath = new URL(returnUrl).pathname;
      await database.asSystem('platform', ({ db }) =>
        db.insert(sandboxPayments).values({ reference, amount, description, returnPath }),
      );
      return { reference, url: `/sandbox-bank/${reference}?lang=${locale}` };
    },
    async verify(reference, amount) {
      const payment = await find(database, reference);
      if (!payment?.isPaid) return { status: 'unpaid' };
      if (payment.amount !== amount) return { status: 'wrongAmount' };
      return { status: 'paid', receipt: String(randomInt(10 ** 8, 10 ** 9)), card: null };
    },
  };
}

export function addSandboxBank(app: FastifyInstance, { settings, database }: Services): void {
  const path = '/sandbox-bank/:reference(^[\\w-]+$)';
  async function open(reference = ''): Promise<SandboxPayment> {
    if (settings.mode !== 'local') throw notFound();
    return found(await find(database, reference));
  }

  app.get<PageRoute>(path, async (request, reply) => {
    const { amount, description, isPaid, returnPath } = await open(request.params.reference);
    if (isPaid !== null) return reply.redirect(returnPath, 303);
    const { i18n, send } = hostedPage(request, reply, settings, 'auto');
    const locale = toLocale(i18n.locale);
    const title = i18n._(msg`Sandbox bank`);
    const content = markup`<form method="post">
      <h1>${title}</h1>
      <p class="note">${i18n._(msg`This page stands in for a bank. No money moves.`)}</p>
      <p><bdi translate="no">${description}</bdi></p>
      <p class="amount">${formatTomans(amount, locale)}</p>
      <p>${formatRials(amount, locale)}</p>
      <button name="choice" value="pay">${i18n._(msg`Pay`)}</button>
      <button name="choice" value="cancel">${i18n._(msg`Cancel`)}</button>
    </form>`;
    return send({ title, css, content: content.text });
  });

  // A plugin of its own, so that no other route takes a form's body.
  app.register(async (forms) => {
    const type = 'application/x-www-form-urlencoded';
    forms.addContentTypeParser(type, { parseAs: 'string' }, (_, body, done) => done(null, body));
    forms.post<PageRoute>(path, async (request, reply) => {
      const { reference, returnPath } = await open(request.params.reference);
      await database.asSystem('platform', ({ db }) =>
        db
          .update(sandboxPayments)
          .set({ isPaid: request.body === 'choice=pay' })
          .where(and(eq(sandboxPayments.reference, reference), isNull(sandboxPayments.isPaid))),
      );
      return reply.redirect(returnPath, 303);
    });
  });
}
