import type { Operation } from '@jazb/core/contract';
import { errorMap, messagesByField } from '@jazb/core/fields';
import { Problem } from '@jazb/core/validation';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { countAttempt } from '../rate-limits/rate-limit';
import { invalid, Refusal } from '../refusal';
import type { Services } from '../services';
import { discardUnclaimed, type Upload } from '../storage/uploads';
import { allowedBy } from './allowed-by';
import { type Authenticate, authorise, needsToken } from './authorise';
import type { Caller } from './caller';
import { allowAnyOrigin, translatorFor } from './headers';
import { refuseDuringMaintenance } from './maintenance-gate';
import { parseQuery } from './parse-query';
import { readMultipart } from './read-multipart';
import type { FileReply, RequestContext, Route } from './route';
import { sendFile } from './send-file';

// Generous, because a mobile carrier puts thousands of people behind one address.
const anonymousWrites = { name: 'address', attempts: 3000, perMinutes: 10 };

function parseInput(operation: Operation, given: object, i18n: I18n): unknown {
  const parsed = operation.input.safeParse(given, { error: errorMap(i18n) });
  if (parsed.success) return parsed.data;
  const messages = Object.entries(messagesByField(parsed.error));
  throw invalid(
    Object.fromEntries(messages.map(([field, text]) => [field, new Problem(() => text)])),
  );
}

async function readPayload(
  request: FastifyRequest,
  operation: Operation,
  services: Services,
  uploads: Upload[],
): Promise<object> {
  if (request.isMultipart()) {
    if (!operation.uploads) throw new Refusal(415, msg`Send the request as JSON`);
    return readMultipart(request, operation.uploads, services, uploads);
  }
  const body = request.body ?? {};
  if (typeof body !== 'object' || Array.isArray(body)) {
    throw new Refusal(400, msg`The request must be a JSON object`);
  }
  return body;
}

function present(
  { output, successCode, successMessage }: Operation,
  result: unknown,
  i18n: I18n,
): object {
  return {
    code: successCode ?? 200,
    message: i18n._(successMessage ?? msg`Done`),
    ...(output !== 'file' && allowedBy(output, result)),
  };
}

/** The path of every API request: authorise, limit, validate, handle, present. */
export function registerRoute(
  app: FastifyInstance,
  { operation, handle }: Route,
  services: Services,
  authenticate: Authenticate,
): void {
  const { method, access } = operation;
  const url = operation.path.replace(/\{(\w+)\}/g, ':$1');
  const callers = new WeakMap<FastifyRequest, Caller | null>();
  if (access.caller === 'widget') allowAnyOrigin(app, method, url);

  app.route({
    method,
    url,
    config: { isOpenToAnyOrigin: access.caller === 'widget' },
    // Before the body is read, so that a refused caller cannot make us parse or store anything.
    async onRequest(request) {
      await refuseDuringMaintenance(services, operation);
      if (needsToken(access)) {
        const token = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
        const caller = token ? await authenticate(services, token) : null;
        authorise(access, caller);
        callers.set(request, caller);
      } else if (method !== 'GET') {
        await countAttempt(services.database, anonymousWrites, `${url} ${request.ip}`);
      }
    },
    async handler(request, reply) {
      const i18n = translatorFor(request);
      const uploads: Upload[] = [];
      const context: RequestContext = {
        ...services,
        caller: callers.get(request),
        i18n,
        ip: request.ip,
        userAgent: request.headers['user-agent'] ?? null,
        uploads,
      };
      try {
        const payload = await readPayload(request, operation, services, uploads);
        const given = {
          ...parseQuery(operation, request.query),
          ...payload,
          ...Object(request.params),
        };
        const input = parseInput(operation, given, i18n);
        const result = await handle(context as RequestContext<never>, input as never);
        if (operation.output === 'file') return sendFile(reply, result as FileReply);
        return present(operation, result, i18n);
      } finally {
        // The sweep gets whatever this misses, so a failure here must not spoil a saved request.
        await discardUnclaimed(services, uploads).catch((err: unknown) =>
          request.log.warn({ err }, 'uploads were left for the sweep'),
        );
      }
    },
  });
}
