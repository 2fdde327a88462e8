import type { I18n } from '@lingui/core';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Settings } from '../settings';
import { hostedPage, type PageRoute } from './hosted-page';

export const retryAfter = 60;
const reloadSeconds = 15;

const css = `
  main { max-width: 28rem; margin: 22vh auto 0; text-align: center }
  main h1 { font-size: 22px }
  blockquote { margin: 24px 0; padding: 12px 16px; border: 1px solid var(--line);
    border-radius: 10px; white-space: pre-wrap; unicode-bidi: plaintext }`;

/** A 503 that keeps its address and reloads, until the page itself can be had. */
export function sendWaitingPage(
  request: FastifyRequest,
  reply: FastifyReply,
  settings: Settings,
  write: (i18n: I18n) => { title: string; content?: string },
): FastifyReply {
  const { i18n, send } = hostedPage(
    request as FastifyRequest<PageRoute>,
    // The address may hold a link's secret.
    reply.headers({ 'retry-after': retryAfter, 'referrer-policy': 'no-referrer' }),
    settings,
    'auto',
  );
  const { title, content = '' } = write(i18n);
  return send({
    status: 503,
    title,
    css,
    head: `<meta http-equiv="refresh" content="${reloadSeconds}">`,
    content: `<h1>${title}</h1>${content}`,
  });
}
