import {
  adPath,
  queryOf,
  readSearchQuery,
  readSeoPath,
  searchAddress,
  searchTitle,
} from '@jazb/core/contract/board-address';
import * as api from '@jazb/core/contract/boards';
import type { HostedBoard } from '@jazb/core/domain';
import { translators } from '@jazb/core/i18n';
import { msg } from '@lingui/core/macro';
import type { Scope } from '../../platform/database/scope';
import { allowedBy } from '../../platform/http/allowed-by';
import { type Markup, markup } from '../../platform/markup';
import { Refusal } from '../../platform/refusal';
import { boardUrlOf } from '../../platform/settings';
import { findAd } from '../boards/find-ad';
import { getHostedBoard } from '../boards/get-hosted-board';
import { listPublisherJobs } from '../boards/list-publisher-jobs';
import { presentOpenJob } from '../public-jobs/open-job';
import type { PageMeta } from './head-tags';
import { canonicalUrl } from './job-addresses';
import { jobMeta } from './job-posting';
import { jobArticle, jobLinks } from './job-text';

export interface BoardRequest {
  hosted: HostedBoard;
  params: { seoPath?: string; jobId?: string; publisherId?: string };
  query: URLSearchParams;
}

export interface BoardPage {
  status: number;
  meta: PageMeta;
  content: Markup;
  answers: api.ServedAnswers;
}

// An address names no language, and the app changes to English where that has been chosen.
const i18n = translators.fa;

async function adPage(
  scope: Scope,
  board: api.Board,
  publisher: string,
  jobId: string,
): Promise<BoardPage> {
  if (!/^\d{1,9}$/.test(jobId)) throw new Refusal(404, msg`This job was not found`);
  const open = await findAd(scope, publisher, Number(jobId));
  const job = allowedBy(api.getAd.output, presentOpenJob(open, i18n));
  const url = await canonicalUrl(scope, job);
  const posting = { job, url, closesAt: open.job.deactivateAt, origin: scope.settings.publicUrl };
  return {
    status: 200,
    meta: jobMeta(posting, board.name, i18n),
    content: jobArticle(job, i18n),
    answers: { board, ad: job.duties.includes('<img') ? undefined : job },
  };
}

async function listPage(
  scope: Scope,
  board: api.Board,
  { hosted, params, query }: BoardRequest,
): Promise<BoardPage> {
  const fromPath = readSeoPath(params.seoPath ?? '', board.terms);
  if (!fromPath) throw new Refusal(404, msg`Page not found`);
  const search = { ...fromPath, ...readSearchQuery(query) };
  const input = api.listPublisherJobs.input.parse({ ...search, slug: board.slug });
  const list = allowedBy(api.listPublisherJobs.output, await listPublisherJobs(scope, input, i18n));

  const address = searchAddress(hosted.path, search, board.terms);
  const isHome = address.pathname === hosted.path;
  const isWorthKeeping = address.query.size === 0 && (isHome || list.total > 0);
  const origin = boardUrlOf(scope.settings);
  const title = searchTitle(search, board.terms, i18n);
  const rows = list.data.map((job) => ({ ...job, href: adPath(hosted.path, board.id, job) }));
  return {
    status: 200,
    meta: {
      title,
      siteName: board.name,
      description: isHome ? board.description : `${title}. ${board.description}`,
      canonical: isWorthKeeping ? origin + address.pathname : undefined,
      feed: `${origin}/feeds/publishers/${board.slug}.rss`,
    },
    content: markup`<h1>${title}</h1>${jobLinks(rows, i18n)}`,
    answers: { board, list: { search: String(queryOf(search)), page: list } },
  };
}

export async function writeBoardPage(scope: Scope, request: BoardRequest): Promise<BoardPage> {
  const { hosted, params, query } = request;
  let board: api.Board | undefined;
  try {
    board = allowedBy(api.getHostedBoard.output, await getHostedBoard(scope, hosted.slug, i18n));
    const jobId = params.jobId ?? query.get('jobId');
    const page = jobId
      ? await adPage(scope, board, params.publisherId ?? hosted.slug, jobId)
      : await listPage(scope, board, request);
    return { ...page, content: markup`<a href="${hosted.path}">${board.name}</a>${page.content}` };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const title = error.reason.describe(i18n);
    const onward = board && markup`<a href="${hosted.path}">${i18n._(msg`See other jobs`)}</a>`;
    return {
      status: error.status,
      meta: { title, siteName: board?.name ?? title },
      content: markup`<h1>${title}</h1>${onward}`,
      answers: { board },
    };
  }
}
