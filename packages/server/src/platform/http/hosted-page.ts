import { directionOf, type Locale, toLocale, translators } from '@jazb/core/i18n';
import type { I18n } from '@lingui/core';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { escapeHtml } from '../rich-text';
import type { Settings } from '../settings';
import { contentSecurityPolicy } from './headers';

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
  header > a:hover { border-color: var(--link) }
  footer { padding: 8px; text-align: center }
  footer a { display: inline-block; padding: 8px 16px }`;

export interface PageRoute {
  Params: Record<string, string | undefined>;
  Querystring: Record<string, unknown>;
}

/** Each text is HTML. A framing site has a header and a footer of its own, and gets neither. */
interface PageParts {
  status?: number;
  title: string;
  head?: string;
  /** Added to the page's own. */
  css?: string;
  header?: string;
  content: string;
}

export interface HostedPage {
  i18n: I18n;
  /** A value of the query, or an empty text. */
  given: (name: string) => string;
  /** Those of these options that the query gives, as a widget's attributes. */
  attributes: (options: string[]) => string;
  send: (parts: PageParts) => FastifyReply;
}

function otherLanguageLink(url: string, locale: Locale): string {
  const [other, name] = locale === 'fa' ? ['en', 'English'] : ['fa', 'فارسی'];
  const query = new URLSearchParams(url.split('?')[1]);
  query.set('lang', other);
  // No page heeds it, and none should pass on a stranger's address.
  query.delete('host');
  return `<a href="?${escapeHtml(String(query))}" lang="${other}" rel="nofollow">${name}</a>`;
}

/** A light page round a widget, which any site may frame. `theme` serves when it stands alone. */
export function hostedPage(
  { query, headers, url }: FastifyRequest<PageRoute>,
  reply: FastifyReply,
  settings: Settings,
  theme?: 'auto',
): HostedPage {
  const isFramed = headers['sec-fetch-dest'] === 'iframe';
  const values: typeof query = { theme: isFramed ? undefined : theme, ...query };
  const given = (name: string): string => String(values[name] ?? '').replace(/\0/g, '');
  const locale = toLocale(given('lang'));
  return {
    given,
    i18n: translators[locale],
    attributes: (options) =>
      options
        .filter(given)
        .map((option) => ` data-${option}="${escapeHtml(given(option))}"`)
        .join(''),
    send: ({ status = 200, title, head = '', css = '', header, content }) =>
      reply
        .code(status)
        .header('content-security-policy', contentSecurityPolicy(settings, '*'))
        .type('text/html; charset=utf-8')
        .send(`<!doctype html>
<html lang="${locale}" dir="${directionOf(locale)}" data-theme="${escapeHtml(given('theme'))}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="/favicon.svg">
<title>${title}</title>${head}
<style>${styles}${css}</style>
<body class="${isFramed ? 'framed' : 'hosted'}">
${header && !isFramed ? `<header>${header}</header>` : ''}
<main>${content}</main>
${isFramed ? '' : `<footer>${otherLanguageLink(url, locale)}</footer>`}
</body>
</html>`),
  };
}
