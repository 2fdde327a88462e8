import { test as base, expect } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { arriveAs, filledIn } from './records';
import { allScreens } from './screens';
import { textsOn, untranslated } from './untranslated';

// The themes cross the languages and widths, so that axe measures the contrast of both.
const views = [
  { locale: 'fa', width: 1366, theme: 'light' },
  { locale: 'fa', width: 360, theme: 'dark' },
  { locale: 'en', width: 1366, theme: 'dark' },
  { locale: 'en', width: 360, theme: 'light' },
];

// A worker keeps one tab, since a new one would fetch and compile the whole app for each address.
const test = base.extend({
  tab: [
    async ({ browser }, use) => {
      const context = await browser.newContext({ reducedMotion: 'reduce' });
      await use(await context.newPage());
      await context.close();
    },
    { scope: 'worker' },
  ],
  async page({ tab }, use) {
    await use(tab);
    for (const event of ['pageerror', 'console', 'requestfailed', 'response']) {
      await tab.removeAllListeners(event, { behavior: 'ignoreErrors' });
    }
  },
});

function stringsIn(value) {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' ? Object.values(value ?? {}).flatMap(stringsIn) : [];
}

function watch(page) {
  const [faults, answers] = [[], []];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
  page.on('requestfailed', (request) => faults.push(`failed: ${request.url()}`));
  page.on('response', (response) => {
    if (response.status() >= 400) faults.push(`${response.status()}: ${response.url()}`);
    // The body of an answer that comes as the page is left cannot be read.
    if (response.url().includes('/api/')) answers.push(response.json().catch(() => null));
  });
  return { faults, data: async () => stringsIn(await Promise.all(answers)).join(' ') };
}

for (const view of views) {
  const { locale, width, theme } = view;
  for (const { visitor, line, address, leadsTo } of allScreens) {
    test(`${locale} ${width} ${visitor} ${line}`, async ({ page }, { outputDir }) => {
      await arriveAs(page, visitor, view);
      await page.setViewportSize({ width, height: 800 });
      await page.emulateMedia({ colorScheme: theme });
      const url = new URL(await filledIn(address), process.env.JAZB_URL);
      // The pages that the server writes take their language from the address.
      if (visitor === 'visitor') url.searchParams.set('lang', locale);
      const { faults, data } = watch(page);

      await page.goto(url.href, { waitUntil: 'networkidle' });
      await expect(page.getByRole('heading').first()).toBeVisible();
      await expect(page.getByText(/^(Loading|در حال بارگیری)…$/)).toHaveCount(0);
      await expect(page.locator('html')).toHaveAttribute('lang', locale);
      const { pathname } = new URL(page.url());
      if (leadsTo) expect(pathname.slice(0, leadsTo.length)).toBe(leadsTo);
      else expect(pathname).toBe(url.pathname);

      if (process.env.SCREENSHOTS) {
        await page.screenshot({ path: `${outputDir}/page.png`, fullPage: true });
      }
      expect.soft(untranslated(await textsOn(page), locale, await data())).toEqual([]);
      expect.soft(await page.evaluate(() => scrollY), 'opens at its top').toBe(0);
      expect.soft(faults).toEqual([]);
      await expectAccessible(page);
    });
  }
}
