import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { msg } from '@lingui/core/macro';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../refusal';

export interface AssetFolders {
  admin: string;
  embed: string;
}

const forAYear = 'public, max-age=31536000, immutable';

/** The employer app and the embed scripts. Any other page is the app's to route. */
export async function serveAssets(app: FastifyInstance, folders: AssetFolders): Promise<void> {
  await app.register(fastifyStatic, {
    root: folders.admin,
    index: false,
    dotfiles: 'ignore',
    cacheControl: false,
    // The root has no index of its own, and a folder is never listed.
    allowedPath: (path) => !path.endsWith('/'),
    setHeaders(response, path) {
      const isHashed = path.startsWith(join(folders.admin, 'assets'));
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
      // A script keeps its name from release to release, and a font does not.
      response.setHeader('cache-control', path.endsWith('.js') ? 'public, max-age=300' : forAYear);
      response.setHeader('access-control-allow-origin', '*');
      response.setHeader('cross-origin-resource-policy', 'cross-origin');
    },
  });

  app.setNotFoundHandler((request, reply) => {
    const isPage =
      /^(GET|HEAD)$/.test(request.method) && !/^\/(api|assets|embed)\//.test(request.url);
    if (!isPage) throw new Refusal(404, msg`Page not found`);
    return reply.sendFile('index.html');
  });
}
