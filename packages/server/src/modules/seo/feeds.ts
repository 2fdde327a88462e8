import { Readable } from 'node:stream';
import { translators } from '@jazb/core/i18n';
import type { FastifyInstance } from 'fastify';
import { cdata, type Markup, markup } from '../../platform/markup';
import type { Services } from '../../platform/services';
import { companyFeed, type FeedJob, type FeedSource, jobsOf, publisherFeed } from './feed-jobs';
import { summaryOf } from './job-text';

interface FeedFormat {
  type: string;
  open: (source: FeedSource) => Markup;
  entry: (job: FeedJob) => Markup;
  close: string;
}

const indeedJobTypes: Record<number, string> = {
  1: 'fulltime',
  2: 'parttime',
  3: 'contract',
  4: 'internship',
};

/** Indeed asks for CDATA rather than entities. */
function elements(values: Record<string, string | number | null | undefined | false>): Markup {
  return markup`${Object.entries(values).map(
    ([name, value]) => value && markup`<${name}>${cdata(String(value))}</${name}>`,
  )}`;
}

const formats: Record<string, FeedFormat> = {
  xml: {
    type: 'application/xml',
    open: ({ name, url }) => markup`<source>${elements({ publisher: name, publisherurl: url })}`,
    entry: (job) =>
      markup`<job>${elements({
        title: job.title,
        date: job.publishedAt.toUTCString(),
        referencenumber: job.id,
        requisitionid: job.id,
        url: job.url,
        company: job.companyName,
        sourcename: job.companyName,
        city: job.city?.name,
        state: job.province.name,
        country: 'IR',
        streetaddress: job.workArea,
        description: job.duties,
        salary: job.minSalary ? `IRR ${job.minSalary} per month` : null,
        jobtype: indeedJobTypes[job.cooperationTypeId],
        category: job.category.name,
        remotetype: job.isRemote && 'Fully remote',
        expirationdate: job.deactivateAt?.toUTCString(),
      })}</job>`,
    close: '</source>',
  },
  rss: {
    type: 'application/rss+xml',
    open: ({ name, url, description }) =>
      markup`<rss version="2.0"><channel><title>${name}</title><link>${url}</link><description>${description}</description><language>fa</language>`,
    entry: (job) =>
      markup`<item><title>${job.title} | ${job.companyName}</title><link>${job.url}</link>
<guid isPermaLink="false">jazb-job-${job.id}</guid><pubDate>${job.publishedAt.toUTCString()}</pubDate>
<category>${job.category.name}</category>
<description>${cdata(markup`<p>${summaryOf(job, translators.fa)}</p>` + job.duties)}</description></item>`,
    close: '</channel></rss>',
  },
};

async function* write(
  format: FeedFormat,
  source: FeedSource,
  jobs: AsyncIterable<FeedJob>,
): AsyncGenerator<string> {
  yield `<?xml version="1.0" encoding="utf-8"?>\n${format.open(source)}\n`;
  for await (const job of jobs) yield `${format.entry(job)}\n`;
  yield format.close;
}

export function addFeeds(app: FastifyInstance, { database }: Services): void {
  for (const [folder, find] of Object.entries({
    publishers: publisherFeed,
    companies: companyFeed,
  })) {
    for (const [suffix, format] of Object.entries(formats)) {
      app.get<{ Params: { slug: string } }>(
        `/feeds/${folder}/:slug(^[\\w-]+).${suffix}`,
        { config: { isOpenToAnyOrigin: true } },
        async ({ params }, reply) => {
          const source = await database.asSystem('public', (scope) => find(scope, params.slug));
          return reply
            .header('cache-control', 'public, max-age=300')
            .type(`${format.type}; charset=utf-8`)
            .send(Readable.from(write(format, source, jobsOf(database, source))));
        },
      );
    }
  }
}
