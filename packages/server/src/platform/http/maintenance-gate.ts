import type { Operation } from '@jazb/core/contract';
import { Problem } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from '../refusal';
import { escapeHtml } from '../rich-text';
import type { Services } from '../services';
import { hostedPage, type PageRoute } from './hosted-page';

const retryAfter = 60;
const reloadSeconds = 15;

export async function refuseDuringMaintenance(
  { maintenance }: Services,
  { access, duringMaintenance }: Operation,
): Promise<void> {
  if (duringMaintenance || access.caller === 'operator') return;
  const state = await maintenance.current();
  if (!state) return;
  // A widget shows just this text, so it carries the operator's message too.
  const reason = new Problem((i18n) =>
    [i18n._(msg`Jazb is under maintenance. Please try again shortly.`), state.message]
      .filter(Boolean)
      .join(' '),
  );
  throw new Refusal(503, reason, {}, { retryAfter });
}

const css = `
  main { max-width: 28rem; margin: 22vh auto 0; text-align: center }
  main h1 { font-size: 22px }
  blockquote { margin: 24px 0; padding: 12px 16px; border: 1px solid var(--line);
    border-radius: 10px; white-space: pre-wrap; unicode-bidi: plaintext }`;

/** Every page of `app` keeps its address, answers 503, and reloads until the work is done. */
export function closeDuringMaintenance(app: FastifyInstance, services: Services): void {
  app.addHook('onRequest', async (request, reply) => {
    const state = await services.maintenance.current();
    if (!state) return;
    const { i18n, send } = hostedPage(
      request as FastifyRequest<PageRoute>,
      // The address may hold a link's secret.
      reply.headers({ 'retry-after': retryAfter, 'referrer-policy': 'no-referrer' }),
      services.settings,
      'auto',
    );
    const title = i18n._(msg`Jazb is under maintenance`);
    const advice = i18n._(
      msg`Leave this page open: it takes you back as soon as the work is done.`,
    );
    const message = state.message ? `<blockquote>${escapeHtml(state.message)}</blockquote>` : '';
    return send({
      status: 503,
      title,
      css,
      head: `<meta http-equiv="refresh" content="${reloadSeconds}">`,
      content: `<h1>${title}</h1><p>${advice}</p>${message}`,
    });
  });
}
