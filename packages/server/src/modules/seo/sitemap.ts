import { busiestSearches, searchAddress } from '@jazb/core/contract/board-address';
import { type HostedBoard, hostedBoards } from '@jazb/core/domain';
import { translators } from '@jazb/core/i18n';
import { and, desc, isNotNull } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import type { Scope } from '../../platform/database/scope';
import { markup } from '../../platform/markup';
import type { Services } from '../../platform/services';
import { boardUrlOf } from '../../platform/settings';
import { activePublisher } from '../boards/find-publisher';
import { getHostedBoard } from '../boards/get-hosted-board';
import { jobIsActive } from '../jobs/job-is-active';
import { jobs } from '../jobs/tables';
import { adUrl, homeBoardId } from './job-addresses';

// The format allows 50,000 addresses, and the rest are for the boards' searches.
const maxAds = 44_000;

// Their addresses are secrets, or their pages need a login.
const closedToRobots = [
  '/jobseeker',
  '/s/',
  '/i/',
  '/guest/',
  '/inv/',
  '/pt/',
  '/ct/',
  '/personality-test-answer-public/',
];

async function searchUrls(scope: Scope, { slug, path }: HostedBoard): Promise<string[]> {
  if (!(await activePublisher(scope, slug))) return [];
  const { terms } = await getHostedBoard(scope, slug, translators.fa);
  const searches = busiestSearches(terms, Number.POSITIVE_INFINITY);
  return [{}, ...searches].map(
    (search) => boardUrlOf(scope.settings) + searchAddress(path, search, terms).pathname,
  );
}

async function adUrls({ db, settings }: Scope): Promise<string[]> {
  const ads = await db
    .select({ id: jobs.id, title: jobs.title, boardId: homeBoardId(db) })
    .from(jobs)
    .where(and(jobIsActive, isNotNull(homeBoardId(db))))
    .orderBy(desc(jobs.id))
    .limit(maxAds);
  return ads.map((ad) => adUrl(settings, Number(ad.boardId), ad));
}

export function addSitemap(app: FastifyInstance, { database }: Services): void {
  app.get('/sitemap.xml', async (_request, reply) => {
    const urls = await database.asSystem('public', async (scope) => {
      const searches: string[] = [];
      for (const board of hostedBoards) searches.push(...(await searchUrls(scope, board)));
      return [...searches, ...(await adUrls(scope))];
    });
    const entries = urls.map((url) => markup`<url><loc>${url}</loc></url>\n`);
    return reply
      .header('cache-control', 'public, max-age=300')
      .type('application/xml; charset=utf-8')
      .send(
        markup`<?xml version="1.0" encoding="utf-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${entries}</urlset>`.text,
      );
  });
}

export function addRobots(app: FastifyInstance, { settings }: Services): void {
  app.get('/robots.txt', async () =>
    [
      'User-agent: *',
      ...closedToRobots.map((path) => `Disallow: ${path}`),
      `Sitemap: ${boardUrlOf(settings)}/sitemap.xml\n`,
    ].join('\n'),
  );
}
