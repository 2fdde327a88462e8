// A site names a small loader, which is kept briefly. The loader names its widget's script by a
// digest of the content, so that is kept for a year. An outdated digest still gets today's script.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { msg } from '@lingui/core/macro';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../refusal';
import type { Settings } from '../settings';

type Folders = string | string[];

export const forAYear = 'public, max-age=31536000, immutable';

const digests = new Map<string, { modifiedAt: number; digest: string }>();

export function findIn(folders: Folders, name: string): string | undefined {
  return [folders]
    .flat()
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/** The address of a widget's script as it is now. */
function runnerUrl(folders: Folders, name: string): string {
  const file = findIn(folders, name);
  if (!file) return `/embed/${name}`;
  const modifiedAt = statSync(file).mtimeMs;
  if (digests.get(file)?.modifiedAt !== modifiedAt) {
    const digest = createHash('sha256').update(readFileSync(file)).digest('hex').slice(0, 12);
    digests.set(file, { modifiedAt, digest });
  }
  return `/embed/${name}?v=${digests.get(file)?.digest}`;
}

/** For our own pages, which can ask for the widget without waiting for its loader. */
export function scriptTags(folders: Folders, widget: 'jobboard' | 'test'): string {
  const runner = runnerUrl(folders, `${widget}-runner.js`);
  return `<link rel="preload" as="script" href="${runner}"><script async src="/embed/${widget}.js"></script>`;
}

export function embedHeaders(folders: Folders, url: string): Record<string, string> {
  const [, runner] = /^\/embed\/(\w+-runner\.js)\?/.exec(url) ?? [];
  // A font's name changes with its content.
  const isLasting = runner ? url === runnerUrl(folders, runner) : !url.includes('.js');
  return {
    'cache-control': isLasting ? forAYear : 'public, max-age=300',
    'access-control-allow-origin': '*',
    'cross-origin-resource-policy': 'cross-origin',
  };
}

/** A copy of a loader in a site's cache must not take a page's word for where its widget is. */
export function serveLoaders(app: FastifyInstance, folders: Folders, settings: Settings): void {
  for (const widget of ['jobboard', 'test']) {
    app.get(`/embed/${widget}.js`, async (request, reply) => {
      const file = findIn(folders, `${widget}.js`);
      if (!file) throw new Refusal(404, msg`Page not found`);
      const runner = `${widget}-runner.js`;
      const source = (await readFile(file, 'utf8'))
        .replace('https://jazb.invalid', settings.publicUrl)
        .replace(`/embed/${runner}`, runnerUrl(folders, runner));
      return reply
        .headers(embedHeaders(folders, request.url))
        .type('text/javascript; charset=utf-8')
        .send(source);
    });
  }
}
