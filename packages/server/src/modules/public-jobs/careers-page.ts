import { directionOf, toLocale, translators } from '@jazb/core/i18n';
import { msg } from '@lingui/core/macro';
import type { FastifyInstance } from 'fastify';
import { contentSecurityPolicy } from '../../platform/http/headers';
import { Refusal } from '../../platform/refusal';
import { escapeHtml } from '../../platform/rich-text';
import type { Services } from '../../platform/services';
import { findPublicCompany } from './public-company';

// `host` is not among them: the address must not be able to point the widget elsewhere.
const widgetOptions = [
  'company',
  'job',
  'query',
  'category',
  'province',
  'city',
  'cooperation-type',
  'remote',
  'lang',
  'theme',
  'accent',
  'radius',
  'link',
];

const styles = `
  :root { color-scheme: light }
  [data-theme=dark]:root { color-scheme: dark }
  [data-theme=auto]:root { color-scheme: light dark }
  body { max-width: 52rem; margin: auto; padding: 16px; font: 16px/1.8 Tahoma, sans-serif }`;

/** The widget on a page of its own, for an iframe or for a company with no site. */
export function addCareersPage(app: FastifyInstance, { database, settings }: Services): void {
  app.get<{ Querystring: Record<string, unknown> }>('/jobOpportunity', async ({ query }, reply) => {
    const given = (name: string): string => String(query[name] ?? '').replace(/\0/g, '');
    const locale = toLocale(given('lang'));
    const i18n = translators[locale];
    const company = await database
      .asSystem('public', (scope) => findPublicCompany(scope, given('company')))
      .catch((error: unknown) => (error instanceof Refusal ? null : Promise.reject(error)));

    const name = company?.name ?? '';
    const title = escapeHtml(
      i18n._(company ? msg`Jobs at ${name}` : msg`This company was not found`),
    );
    const attributes = widgetOptions
      .filter(given)
      .map((option) => ` data-${option}="${escapeHtml(given(option))}"`)
      .join('');
    const content = company
      ? `<div data-jazb-jobboard${attributes}></div><script async src="/embed/jobboard.js"></script>`
      : `<h1>${title}</h1>`;
    return reply
      .code(company ? 200 : 404)
      .header('content-security-policy', contentSecurityPolicy(settings, '*'))
      .type('text/html; charset=utf-8')
      .send(`<!doctype html>
<html lang="${locale}" dir="${directionOf(locale)}" data-theme="${escapeHtml(given('theme'))}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="/favicon.svg">
<title>${title}</title>
<style>${styles}</style>
<main>${content}</main>
</html>`);
  });
}
