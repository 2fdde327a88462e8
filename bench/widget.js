import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium } from '@playwright/test';
import { findBrowser } from '../scripts/lib/browser.js';
import { timingOf } from './reads.js';

/** Lighthouse's "slow 4G", and the "slow 3G" of Chrome's developer tools. */
const connections = [
  { name: '1.6 Mbit/s, 150 ms', latency: 150, bitsPerSecond: 1_600_000 },
  { name: '400 kbit/s, 400 ms', latency: 400, bitsPerSecond: 400_000 },
];
const visitors = 3;
const cpuSlowdown = 4;

/** @typedef {{ name: string, first: number, again: number }} WidgetTiming */

/**
 * Milliseconds from asking for the page until a job can be tapped.
 * @param {import('@playwright/test').Page} page
 * @param {string} address
 * @returns {Promise<number>}
 */
async function timeToList(page, address) {
  await page.goto(address, { waitUntil: 'commit' });
  const shownAt = await page.waitForFunction(
    `document.querySelector('jazb-widget')?.shadowRoot?.querySelector('li :is(h2, h3)') && performance.now()`,
  );
  await page.waitForLoadState('networkidle');
  return Number(await shownAt.jsonValue());
}

/**
 * The job board widget on another site's page, on a phone.
 * @param {import('./servers.js').Server} server
 * @returns {Promise<WidgetTiming[]>}
 */
export async function measureWidget({ origin }) {
  const html = `<!doctype html><meta name="viewport" content="width=device-width"><body><script async src="${origin}/embed/jobboard.js" data-company="demo"></script>`;
  const site = createServer((_, response) =>
    response.setHeader('content-type', 'text/html').end(html),
  );
  await once(site.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${Object(site.address()).port}/`;
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: ['--disable-background-networking'],
  });
  const timings = [];
  try {
    for (const { name, latency, bitsPerSecond } of connections) {
      const [first, again] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
      for (let visitor = 0; visitor < visitors; visitor++) {
        const page = await browser.newPage({
          viewport: { width: 360, height: 720 },
          isMobile: true,
        });
        const tools = await page.context().newCDPSession(page);
        await tools.send('Network.enable');
        await tools.send('Network.emulateNetworkConditions', {
          offline: false,
          latency,
          downloadThroughput: bitsPerSecond / 8,
          uploadThroughput: bitsPerSecond / 16,
        });
        await tools.send('Emulation.setCPUThrottlingRate', { rate: cpuSlowdown });
        first.push(await timeToList(page, address));
        again.push(await timeToList(page, `${address}?again`));
        await page.close();
      }
      timings.push({ name, first: timingOf(first).median, again: timingOf(again).median });
    }
  } finally {
    await browser.close();
    site.close();
  }
  return timings;
}
