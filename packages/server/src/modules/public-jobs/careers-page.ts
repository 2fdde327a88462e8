import { directionOf, toLocale, translators } from '@jazb/core/i18n';
import { msg } from '@lingui/core/macro';
import type { FastifyInstance } from 'fastify';
import { contentSecurityPolicy } from '../../platform/http/headers';
import { Refusal } from '../../platform/refusal';
import { escapeHtml } from '../../platform/rich-text';
import type { Services } from '../../platform/services';
import { findOpenJob } from './open-job';
import { findPublicCompany, type PublicCompany } from './public-company';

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

const keptOptions = ['company', 'lang', 'theme', 'accent', 'radius', 'link'];

const darkColours = '--page: #151a1d; --text: #e8ecee; --line: #283035; --link: #5ccfca';

// The font has the widget's name for it, so that the widget does not load it again.
const styles = `
  @font-face { font-family: JazbVazirmatn; src: url(/embed/vazirmatn-33.woff2);
    font-weight: 100 900; font-display: swap }
  :root { color-scheme: light; --page: #fff; --text: #172024; --line: #e2e6e9; --link: #0a6b6f }
  [data-theme=dark]:root { color-scheme: dark; ${darkColours} }
  @media (prefers-color-scheme: dark) { [data-theme=auto]:root { color-scheme: dark; ${darkColours} } }
  body { max-width: 52rem; margin: auto; padding: 16px; color: var(--text);
    font: 16px/1.8 JazbVazirmatn, Tahoma, sans-serif; overflow-wrap: anywhere }
  body.hosted { background: var(--page) }
  header { display: flex; flex-wrap: wrap; align-items: center; gap: 12px; margin-bottom: 24px;
    padding-bottom: 16px; border-bottom: 1px solid var(--line) }
  header img { width: 48px; height: 48px; border-radius: 10px; background: #fff; object-fit: contain }
  header div { flex: 1 1 200px }
  h1 { margin: 0; font-size: 18px }
  a { color: var(--link); font-size: 14px; text-underline-offset: 6px }
  header > a { padding: 8px 16px; border: 1px solid var(--line); border-radius: 8px;
    font-weight: 500; text-decoration: none }
  header > a:hover { border-color: var(--link) }`;

function nullIfRefused(error: unknown): null {
  if (error instanceof Refusal) return null;
  throw error;
}

function siteLink(site: string): string {
  const address = /^https?:\/\//i.test(site) ? site : `https://${site}`;
  if (!URL.canParse(address)) return '';
  const { href, host } = new URL(address);
  return `<a href="${escapeHtml(href)}" dir="ltr" rel="nofollow">${escapeHtml(host)}</a>`;
}

function companyHeader({ name, logo, site }: PublicCompany, listLink: string): string {
  const image = logo ? `<img src="${escapeHtml(logo)}" alt="">` : '';
  const heading = `<h1><bdi>${escapeHtml(name)}</bdi></h1>`;
  return `<header>${image}<div>${heading}${site ? siteLink(site) : ''}</div>${listLink}</header>`;
}

/** The widget on a page of its own, for an iframe or for a company with no site. */
export function addCareersPage(app: FastifyInstance, { database, settings }: Services): void {
  app.get<{ Querystring: Record<string, unknown> }>(
    '/jobOpportunity',
    async ({ query, headers }, reply) => {
      const given = (name: string): string => String(query[name] ?? '').replace(/\0/g, '');
      const locale = toLocale(given('lang'));
      const i18n = translators[locale];
      const company = await database
        .asSystem('public', (scope) => findPublicCompany(scope, given('company')))
        .catch(nullIfRefused);
      const opened =
        company && /^\d{1,9}$/.test(given('job'))
          ? await database
              .asSystem('public', (scope) => findOpenJob(scope, Number(given('job')), company.slug))
              .catch(nullIfRefused)
          : null;

      const name = company?.name ?? '';
      const heading = escapeHtml(
        i18n._(company ? msg`Jobs at ${name}` : msg`This company was not found`),
      );
      const title = opened ? escapeHtml(`${opened.job.title} | ${name}`) : heading;
      const listQuery = new URLSearchParams(
        keptOptions.filter(given).map((option): [string, string] => [option, given(option)]),
      );
      const listLink = given('job') && `<a href="?${escapeHtml(String(listQuery))}">${heading}</a>`;
      // A framing site has a header of its own.
      const isFramed = headers['sec-fetch-dest'] === 'iframe';
      const attributes = widgetOptions
        .filter(given)
        .map((option) => ` data-${option}="${escapeHtml(given(option))}"`)
        .join('');
      const content = company
        ? `<div data-jazb-jobboard${attributes}></div><script async src="/embed/jobboard.js"></script>`
        : `<h1>${heading}</h1>`;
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
<body class="${isFramed ? 'framed' : 'hosted'}">
${company && !isFramed ? companyHeader(company, listLink) : ''}
<main>${content}</main>
</body>
</html>`);
    },
  );
}
