import { msg } from '@lingui/core/macro';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DatabaseUnavailable } from '../database/connect-postgres';
import { Outage } from '../outage';
import { Refusal } from '../refusal';
import type { Settings } from '../settings';
import { StorageUnavailable } from '../storage/storage';
import { translatorFor } from './headers';
import { sendWaitingPage } from './waiting-page';

function toRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof DatabaseUnavailable) {
    return new Refusal(503, msg`The service is not available just now. Please try again shortly.`);
  }
  if (error instanceof StorageUnavailable) {
    return new Refusal(
      503,
      msg`Files cannot be saved or opened just now. Please try again shortly.`,
    );
  }
  // A deadlock or a foreign key: two people changed related records in the same instant.
  if (['40P01', '23503'].includes(Object(Object(error).cause).code)) {
    return new Refusal(409, msg`Someone else changed this at the same moment. Please try again.`);
  }
  // What Fastify itself refuses, before a route is reached.
  const status: number = Object(error).statusCode ?? 500;
  if (status === 413) return new Refusal(413, msg`A request may be at most 1 MB`);
  if (status === 415) return new Refusal(415, msg`Send the request as JSON`);
  if (status < 500) return new Refusal(status, msg`The request could not be read`);
  return new Refusal(500, msg`Server error: try again or contact support`);
}

/** A download that fails before its first byte has already been described as a file. */
function forgetFile(reply: FastifyReply): void {
  for (const name of ['type', 'length', 'disposition', 'encoding']) {
    reply.removeHeader(`content-${name}`);
  }
  reply.header('cache-control', 'no-store');
}

export function sendFailure(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { status, reason, byField, extra } = toRefusal(error);
  const isMaintenance = status === 503 && error instanceof Refusal;
  if (status >= 500 && !isMaintenance) request.log.error({ err: error }, 'request failed');
  forgetFile(reply);
  if (extra.retryAfter) reply.header('retry-after', extra.retryAfter);

  const i18n = translatorFor(request);
  const errors = Object.entries(byField).map(([field, problem]) => [field, problem.describe(i18n)]);
  reply.code(status).send({
    code: status,
    message: reason.describe(i18n),
    ...(errors.length > 0 && { errors: Object.fromEntries(errors) }),
    ...extra,
  });
}

/** In an outage a browser gets a page, so that a payer back from the bank has only to wait. */
export function sendFailureOrPage(settings: Settings): typeof sendFailure {
  return (error, request, reply) => {
    const wantsPage = request.method === 'GET' && request.headers.accept?.includes('text/html');
    if (!(error instanceof Outage && wantsPage)) return sendFailure(error, request, reply);
    request.log.error({ err: error }, 'request failed');
    forgetFile(reply);
    const { reason } = toRefusal(error);
    sendWaitingPage(request, reply, settings, (i18n) => ({ title: reason.describe(i18n) }));
  };
}
