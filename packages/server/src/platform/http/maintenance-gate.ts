import type { Operation } from '@jazb/core/contract';
import { Problem } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../refusal';
import { escapeHtml } from '../rich-text';
import type { Services } from '../services';
import { retryAfter, sendWaitingPage } from './waiting-page';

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

/** Every page of `app` keeps its address, answers 503, and reloads until the work is done. */
export function closeDuringMaintenance(app: FastifyInstance, services: Services): void {
  app.addHook('onRequest', async (request, reply) => {
    const state = await services.maintenance.current();
    if (!state) return;
    return sendWaitingPage(request, reply, services.settings, (i18n) => {
      const advice = i18n._(
        msg`Leave this page open: it takes you back as soon as the work is done.`,
      );
      const message = state.message ? `<blockquote>${escapeHtml(state.message)}</blockquote>` : '';
      return {
        title: i18n._(msg`Jazb is under maintenance`),
        content: `<p>${advice}</p>${message}`,
      };
    });
  });
}
