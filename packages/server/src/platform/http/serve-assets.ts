import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { basename, join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { seekerAppPaths } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../refusal';
import type { Settings } from '../settings';
import { embedHeaders, findIn, forAYear, serveLoaders } from './embed-scripts';

export interface AssetFolders {
  admin: string;
  jobseeker: string;
  embed: string | string[];
}

const builtFile = /^\/(assets\/[\w.-]+\.(?:m?js|css)|embed\/\w+-runner\.js)(?:\?|$)/;
const endings = { br: '.br', gzip: '.gz' };

/** The static plugin's own `preCompressed` loses a plain file of any root but the last. */
function servePrecompressed(app: FastifyInstance, { admin, jobseeker, embed }: AssetFolders): void {
  app.addHook('preHandler', async ({ method, url, headers }, reply) => {
    const path = method === 'GET' && builtFile.exec(url)?.[1];
    if (!path) return;
    const isEmbed = path.startsWith('embed/');
    const accepted = String(headers['accept-encoding'])
      .split(',')
      .map((each) => each.trim());
    for (const [encoding, ending] of Object.entries(endings)) {
      const name = (isEmbed ? basename(path) : path) + ending;
      const file =
        accepted.includes(encoding) && findIn(isEmbed ? embed : [admin, jobseeker], name);
      if (!file) continue;
      return reply
        .headers(isEmbed ? embedHeaders(embed, url) : { 'cache-control': forAYear })
        .headers({ 'content-encoding': encoding, vary: 'accept-encoding' })
        .type(`text/${path.endsWith('.css') ? 'css' : 'javascript'}; charset=utf-8`)
        .send(await readFile(file));
    }
  });
}

/** The apps and the embed scripts. Any other page is for one of the apps to route. */
export async function serveAssets(
  app: FastifyInstance,
  folders: AssetFolders,
  settings: Settings,
): Promise<void> {
  await app.register(fastifyStatic, {
    root: [folders.admin, folders.jobseeker],
    index: false,
    dotfiles: 'ignore',
    cacheControl: false,
    // The root has no index of its own, and a folder is never listed.
    allowedPath: (path) => !path.endsWith('/'),
    setHeaders(response, path) {
      const isHashed = [folders.admin, folders.jobseeker].some((folder) =>
        path.startsWith(join(folder, 'assets')),
      );
      response.setHeader('cache-control', isHashed ? forAYear : 'no-cache');
    },
  });
  await app.register(fastifyStatic, {
    root: folders.embed,
    prefix: '/embed/',
    index: false,
    decorateReply: false,
    cacheControl: false,
    setHeaders(response) {
      const { url = '' } = (response as unknown as ServerResponse).req;
      for (const [name, value] of Object.entries(embedHeaders(folders.embed, url)))
        response.setHeader(name, value);
    },
  });
  serveLoaders(app, folders.embed, settings);
  servePrecompressed(app, folders);

  app.setNotFoundHandler((request, reply) => {
    const isPage =
      /^(GET|HEAD)$/.test(request.method) && !/^\/(api|assets|embed)\//.test(request.url);
    if (!isPage) throw new Refusal(404, msg`Page not found`);
    const isSeekers = seekerAppPaths.includes(/^\/[^/?]*/.exec(request.url)?.[0] ?? '');
    return reply.sendFile('index.html', isSeekers ? folders.jobseeker : folders.admin);
  });
}
