// Somebody else's web site, on an origin of its own, for widgets to be embedded in.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test as base } from '@playwright/test';

const types = { js: 'text/javascript', css: 'text/css' };

const widgetOf = (attributes) => ('test' in attributes ? 'test' : 'jobboard');

export function scriptTag(attributes = {}, jazbUrl = process.env.JAZB_URL) {
  return `<script async src="${jazbUrl}/embed/${widgetOf(attributes)}.js" ${dataAttributes(attributes)}></script>`;
}

export function placeholder(attributes = {}) {
  return `<div data-jazb-${widgetOf(attributes)} ${dataAttributes(attributes)}></div>`;
}

function dataAttributes(attributes) {
  return Object.entries(attributes)
    .map(([name, value]) => `data-${name}="${value}"`)
    .join(' ');
}

async function startHostSite() {
  const resources = new Map();
  const server = createServer((request, response) => {
    const found = resources.get(request.url.split('?')[0]);
    response.writeHead(found ? 200 : 204, found?.headers).end(found?.content);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  /** Serves a script or a style sheet, and returns its address. */
  function file(path, content, headers = {}) {
    const type = types[path.split('.').pop()] ?? 'text/html';
    const all = { 'content-type': `${type}; charset=utf-8`, ...headers };
    resources.set(path, { content, headers: all });
    return origin + path;
  }

  /** Serves an English, left-to-right page round `body`, and returns its address. */
  function page(body, { head = '', headers = {} } = {}) {
    const html = `<!doctype html><html lang="en" dir="ltr"><head><title>Careers</title>
      <meta name="viewport" content="width=device-width, initial-scale=1">${head}</head>
      <body><main><h1>Work with us</h1>${body}</main></body></html>`;
    return file(`/careers-${resources.size}`, html, headers);
  }

  return { origin, file, page, stop: () => server.close().closeAllConnections() };
}

/** Playwright's `test`, with a `site` for each test. */
export const test = base.extend<{ site: Awaited<ReturnType<typeof startHostSite>> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await startHostSite();
    await use(site);
    site.stop();
  },
});
