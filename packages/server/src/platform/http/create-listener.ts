import { randomUUID } from 'node:crypto';
import { limits } from '@jazb/core/domain';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import type { Services } from '../services';
import { addSecurityHeaders } from './headers';
import { addProbes } from './probes';
import { sendFailure, sendFailureOrPage } from './send-failure';

const idHeader = 'x-request-id';

/** What every process answers with, a worker too: ids, logs, probes and metrics. */
export function createListener(services: Services): FastifyInstance {
  const { settings, log, metrics } = services;
  const app = Fastify({
    loggerInstance: log as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: limits.jsonBodyBytes,
    trustProxy: (_address, hop) => hop < settings.trustedProxies,
    genReqId({ headers }) {
      const given = String(headers[idHeader] ?? '');
      return settings.trustedProxies > 0 && /^[\w-]{1,64}$/.test(given) ? given : randomUUID();
    },
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 2000 },
    frameworkErrors: sendFailure,
  });
  app.setErrorHandler(sendFailureOrPage(settings));
  app.addHook('onRequest', async (request, reply) => void reply.header(idHeader, request.id));
  addSecurityHeaders(app, settings);
  app.addHook('onResponse', async (request, { statusCode: status, elapsedTime }) => {
    const { method, routeOptions } = request;
    // The pattern, since an address may hold a secret, and each would be a series of its own.
    const route = routeOptions.url ?? 'other';
    request.log.info({ method, route, status, ms: Math.round(elapsedTime) }, 'request');
    metrics.requests.observe({ method, route, status }, elapsedTime / 1000);
  });
  addProbes(app, services);
  return app;
}
