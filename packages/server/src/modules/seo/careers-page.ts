import { getPublicJob, listCompanyJobs as listing } from '@jazb/core/contract/public-jobs';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { FastifyInstance } from 'fastify';
import type { Scope } from '../../platform/database/scope';
import { allowedBy } from '../../platform/http/allowed-by';
import { scriptTags } from '../../platform/http/embed-scripts';
import { hostedPage, type PageRoute } from '../../platform/http/hosted-page';
import type { AssetFolders } from '../../platform/http/serve-assets';
import { type Markup, markup } from '../../platform/markup';
import { Refusal } from '../../platform/refusal';
import { escapeHtml } from '../../platform/rich-text';
import type { Services } from '../../platform/services';
import { listCompanyJobs } from '../public-jobs/list-company-jobs';
import { findOpenJob, presentOpenJob } from '../public-jobs/open-job';
import { findPublicCompany, type PublicCompany, siteUrl } from '../public-jobs/public-company';
import { headTags, type PageMeta } from './head-tags';
import { canonicalUrl, careersUrl } from './job-addresses';
import { jobMeta } from './job-posting';
import { jobArticle, jobLinks } from './job-text';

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

/** What the page says until the widget has arrived, and to readers that run no script. */
interface Wording {
  status: number;
  meta: PageMeta;
  text: Markup;
}

function refusalOf(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

async function listWording(
  scope: Scope,
  company: PublicCompany,
  kept: URLSearchParams,
  i18n: I18n,
): Promise<Wording> {
  const { name, slug, logo } = company;
  const { publicUrl } = scope.settings;
  const { data } = allowedBy(
    listing.output,
    await listCompanyJobs(scope, listing.input.parse({ slug }), i18n),
  );
  return {
    status: 200,
    meta: {
      title: i18n._(msg`Jobs at ${name}`),
      siteName: name,
      description: data
        .slice(0, 5)
        .map(({ title }) => title)
        .join(' | '),
      canonical: careersUrl(scope.settings, slug),
      image: logo ? publicUrl + logo : undefined,
      feed: `${publicUrl}/feeds/companies/${slug}.rss`,
    },
    text: jobLinks(
      data.map((job) => ({ ...job, href: `?${kept}&job=${job.id}` })),
      i18n,
    ),
  };
}

async function jobWording(
  scope: Scope,
  { name, slug }: PublicCompany,
  id: string,
  i18n: I18n,
): Promise<Wording> {
  const open = await findOpenJob(scope, /^\d{1,9}$/.test(id) ? Number(id) : 0, slug).catch(
    refusalOf,
  );
  if (open instanceof Refusal) {
    const title = open.reason.describe(i18n);
    return { status: open.status, meta: { title, siteName: name }, text: markup`<p>${title}</p>` };
  }
  const job = allowedBy(getPublicJob.output, presentOpenJob(open, i18n));
  if (job.isGeneral) {
    return {
      status: 200,
      meta: { title: `${job.title} | ${name}`, siteName: name },
      text: markup``,
    };
  }
  const url = await canonicalUrl(scope, job);
  const posting = { job, url, closesAt: open.job.deactivateAt, origin: scope.settings.publicUrl };
  return { status: 200, meta: jobMeta(posting, name, i18n), text: jobArticle(job, i18n) };
}

function companyHeader({ name, logo, site }: PublicCompany, listLink: Markup | string): Markup {
  const url = siteUrl(site);
  const link = url && markup`<a href="${url.href}" dir="ltr" rel="nofollow">${url.host}</a>`;
  return markup`${logo && markup`<img src="${logo}" alt="">`}<div><h1><bdi>${name}</bdi></h1>${link}</div>${listLink}`;
}

/** The widget on a page of its own, for an iframe or for a company with no site. */
export function addCareersPage(
  app: FastifyInstance,
  { database, settings }: Services,
  { embed }: AssetFolders,
): void {
  app.get<PageRoute>('/jobOpportunity', async (request, reply) => {
    const { given, i18n, attributes, send } = hostedPage(request, reply, settings);
    const company = await database
      .asSystem('public', (scope) => findPublicCompany(scope, given('company')))
      .catch(refusalOf);
    if (company instanceof Refusal) {
      const title = escapeHtml(company.reason.describe(i18n));
      return send({ status: 404, title, content: `<h1>${title}</h1>` });
    }

    const kept = new URLSearchParams(
      keptOptions.filter(given).map((option): [string, string] => [option, given(option)]),
    );
    const { status, meta, text } = await database.asSystem('public', (scope) =>
      given('job')
        ? jobWording(scope, company, given('job'), i18n)
        : listWording(scope, company, kept, i18n),
    );
    const { name } = company;
    const listLink =
      given('job') && markup`<a href="?${String(kept)}">${i18n._(msg`Jobs at ${name}`)}</a>`;
    return send({
      status,
      title: escapeHtml(meta.title),
      head: headTags(meta).text,
      css: '[data-jazb-jobboard]:not(:empty) + div { display: none }',
      header: companyHeader(company, listLink).text,
      content: `<div data-jazb-jobboard${attributes(widgetOptions)}></div><div>${text}</div>${scriptTags(embed, 'jobboard')}`,
    });
  });
}
