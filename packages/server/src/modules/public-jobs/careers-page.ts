import { msg } from '@lingui/core/macro';
import type { FastifyInstance } from 'fastify';
import { hostedPage, type PageRoute } from '../../platform/http/hosted-page';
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
  return `${image}<div>${heading}${site ? siteLink(site) : ''}</div>${listLink}`;
}

/** The widget on a page of its own, for an iframe or for a company with no site. */
export function addCareersPage(app: FastifyInstance, { database, settings }: Services): void {
  app.get<PageRoute>('/jobOpportunity', async (request, reply) => {
    const { given, i18n, attributes, send } = hostedPage(request, reply, settings);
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

    if (!company) return send({ status: 404, title, content: `<h1>${heading}</h1>` });
    return send({
      title,
      header: companyHeader(company, listLink),
      content: `<div data-jazb-jobboard${attributes(widgetOptions)}></div><script async src="/embed/jobboard.js"></script>`,
    });
  });
}
