import { toLocale, translators } from '@jazb/core/i18n';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { forbidden } from '../refusal';
import { isLoopback, type Settings } from '../settings';

declare module 'fastify' {
  interface FastifyContextConfig {
    isOpenToAnyOrigin?: boolean;
  }
}

export function translatorFor(request: FastifyRequest): I18n {
  return translators[toLocale(request.headers['accept-language'])];
}

/** Tokens live in local storage, so no script may run but our own files. */
export function contentSecurityPolicy(settings: Settings, frameAncestors = "'none'"): string {
  const recaptcha = settings.recaptcha
    ? ' https://www.google.com/recaptcha/ https://www.gstatic.com/recaptcha/'
    : '';
  return [
    `default-src 'self'${recaptcha}`,
    // The PDF viewer decodes scanned pages with WebAssembly.
    `script-src 'self' 'wasm-unsafe-eval'${recaptcha}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    `frame-ancestors ${frameAncestors}`,
  ].join('; ');
}

/** Headers that every answer starts with, failures included. A route may replace them. */
export function addSecurityHeaders(app: FastifyInstance, settings: Settings): void {
  const defaults = {
    'content-security-policy': contentSecurityPolicy(settings),
    'x-content-type-options': 'nosniff',
    // Links to files and resets carry their secret in the URL.
    'referrer-policy': 'same-origin',
    ...(settings.publicUrl.startsWith('https:') && {
      'strict-transport-security': 'max-age=31536000',
    }),
  };
  app.addHook('onRequest', async (request, reply) => {
    reply.headers(defaults);
    // On the raw response, where a static file's own header can replace it.
    reply.raw.setHeader('cache-control', 'no-store');
    if (request.routeOptions.config.isOpenToAnyOrigin) {
      reply.header('access-control-allow-origin', '*');
    }
    // Otherwise a web page could point its own name at 127.0.0.1 and read the outbox.
    const hostname = request.headers.host?.replace(/:\d+$/, '') ?? '';
    if (settings.mode === 'local' && !isLoopback(hostname)) {
      throw forbidden(msg`In local mode Jazb answers only at localhost`);
    }
  });
}

/** Answers the browser's question before a widget's request. */
export function allowAnyOrigin(app: FastifyInstance, method: string, url: string): void {
  app.options(url, { config: { isOpenToAnyOrigin: true } }, (_request, reply) =>
    reply
      .code(204)
      .headers({
        'access-control-allow-methods': method,
        'access-control-allow-headers': 'content-type, accept-language',
        'access-control-max-age': 86_400,
      })
      .send(),
  );
}
