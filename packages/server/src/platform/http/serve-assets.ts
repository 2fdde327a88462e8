import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { seekerAppPaths } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../refusal';
import type { Settings } from '../settings';

export interface AssetFolders {
  admin: string;
  jobseeker: string;
  embed: string | string[];
}

const forAYear = 'public, max-age=31536000, immutable';

function embedHeaders(path: string): Record<string, string> {
  return {
    // A script keeps its name from release to release, and a font does not.
    'cache-control': path.endsWith('.js') ? 'public, max-age=300' : forAYear,
    'access-control-allow-origin': '*',
    'cross-origin-resource-policy': 'cross-origin',
  };
}

/** This script loads another, and a copy in a site's cache must not take a page's word for where. */
function serveTestLoader(app: FastifyInstance, { embed }: AssetFolders, settings: Settings): void {
  app.get('/embed/test.js', async (_request, reply) => {
    const file = [embed]
      .flat()
      .map((folder) => join(folder, 'test.js'))
      .find(existsSync);
    if (!file) throw new Refusal(404, msg`Page not found`);
    const source = (await readFile(file, 'utf8')).replace(
      'https://jazb.invalid',
      settings.publicUrl,
    );
    return reply.headers(embedHeaders(file)).type('text/javascript; charset=utf-8').send(source);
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
    setHeaders(response, path) {
      for (const [name, value] of Object.entries(embedHeaders(path)))
        response.setHeader(name, value);
    },
  });
  serveTestLoader(app, folders, settings);

  app.setNotFoundHandler((request, reply) => {
    const isPage =
      /^(GET|HEAD)$/.test(request.method) && !/^\/(api|assets|embed)\//.test(request.url);
    if (!isPage) throw new Refusal(404, msg`Page not found`);
    const isSeekers = seekerAppPaths.includes(/^\/[^/?]*/.exec(request.url)?.[0] ?? '');
    return reply.sendFile('index.html', isSeekers ? folders.jobseeker : folders.admin);
  });
}
