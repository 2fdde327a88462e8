import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hostedBoards, ownBoard } from '@jazb/core/domain';
import type { FastifyInstance } from 'fastify';
import type { AssetFolders } from '../../platform/http/serve-assets';
import { dataScript, markup } from '../../platform/markup';
import type { Services } from '../../platform/services';
import { headTags } from './head-tags';
import { type BoardPage, type BoardRequest, writeBoardPage } from './write-board-page';

// It is on screen only until the app takes over, or for good where scripts are off.
const servedStyles = `.served{max-width:46rem;margin:auto;padding:16px;font:15px/1.9 Vazirmatn,Tahoma,sans-serif;overflow-wrap:anywhere}
.served h1{font-size:20px}.served li{margin-block:8px}.served dt{font-weight:700}.served dd{margin:0 0 8px}`;

function intoShell(shell: string, { meta, content, answers }: BoardPage): string {
  const title = meta.title === meta.siteName ? meta.title : `${meta.title} | ${meta.siteName}`;
  const head = markup`<title>${title}</title>${headTags(meta)}`;
  const body = markup`<div id="root"><main class="served" lang="fa" dir="rtl">${content}</main></div>
${dataScript('application/json', answers, 'served-answers')}`;
  // With functions, because `$&` in a job's text would mean something in a replacement.
  return shell
    .replace('<div id="root"></div>', () => body.text)
    .replace(/<title>.*?<\/title>/, () => `${head}<style>${servedStyles}</style>`);
}

/** The job seeker app's shell, with each page's text, tags and first answers already in it. */
export function addBoardPages(
  app: FastifyInstance,
  services: Services,
  assets: AssetFolders,
): void {
  const ad = 'job-ad/:jobId/:publisherId/:jobTitle?';
  const pages = [
    { hosted: ownBoard, url: `/${ad}` },
    ...hostedBoards.flatMap((hosted) =>
      [':seoPath?', ad, `:seoPath/${ad}`].map((rest) => ({
        hosted,
        url: `${hosted.path}/${rest}`,
      })),
    ),
  ];
  for (const { hosted, url } of pages) {
    app.get<{ Params: BoardRequest['params'] }>(url, async ({ params, url: address }, reply) => {
      const query = new URL(address, 'http://localhost').searchParams;
      const page = await services.database.asSystem('public', (scope) =>
        writeBoardPage(scope, { hosted, params, query }),
      );
      const shell = await readFile(join(assets.jobseeker, 'index.html'), 'utf8');
      return reply
        .code(page.status)
        .header('cache-control', 'no-cache')
        .type('text/html; charset=utf-8')
        .send(intoShell(shell, page));
    });
  }

  app.get('/', ({ host }, reply) =>
    host.toLowerCase() === services.settings.boardHost
      ? reply.redirect(ownBoard.path)
      : reply.callNotFound(),
  );
}
