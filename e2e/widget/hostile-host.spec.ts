import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { createJob, registerCompany, shortForm } from '../support/api';
import { placeholder, scriptTag, test } from '../support/host-site';
import { button, expectReceived, field, fillContact, jobTitles, listen, send } from './support';

const moduleUrl = new URL('../../packages/jobboard-widget/dist/index.js', import.meta.url);

const aggressiveCss = `
  jazb-widget, [data-jazb-jobboard] * { display: inline !important; padding: 30px !important }
  * { color: red !important; font: italic 40px/3 serif !important; letter-spacing: 6px !important;
      direction: ltr !important; text-align: center !important; text-transform: uppercase !important;
      white-space: nowrap !important; box-sizing: content-box !important }
  [data-jazb-jobboard] *::before { content: "x" !important }
  a, button, input, h2, li { display: none !important }`;

const strictCsp = (extra = '') => {
  const jazb = process.env.JAZB_URL;
  const policy = `default-src 'none'; script-src 'self' ${jazb}; connect-src ${jazb}; font-src ${jazb}; img-src 'self' ${jazb} data:; style-src 'self' ${extra}`;
  return { 'content-security-policy': policy };
};

async function companyWithJob(title = 'کارشناس فروش') {
  const employer = await registerCompany();
  await createJob(employer, { title }, shortForm);
  return employer.slug;
}

async function picture(page) {
  await expect(jobTitles(page)).toHaveCount(1);
  const fonts = await page.evaluate(async () =>
    [...(await document.fonts.ready)].map(({ family, status }) => `${family} ${status}`),
  );
  expect(fonts).toEqual(['JazbVazirmatn loaded']);
  return (await page.locator('jazb-widget').screenshot()).toString('base64');
}

test('aggressive CSS, a strict CSP and an old browser change no pixel', async ({ page, site }) => {
  const company = await companyWithJob();
  const heard = await listen(page);
  const sheet = (name, css) => `<link rel="stylesheet" href="${site.file(name, css)}">`;
  const calm = sheet('/calm.css', 'h1 { display: none }');
  const head = calm + sheet('/theme.css', aggressiveCss);
  await page.goto(site.page(scriptTag({ company }), { head: calm }));
  const expected = await picture(page);

  await page.goto(site.page(scriptTag({ company }), { head, headers: strictCsp() }));
  expect((await picture(page)) === expected).toBe(true);

  await page.addInitScript(() => delete ShadowRoot.prototype.adoptedStyleSheets);
  const withNonce = scriptTag({ company }).replace('async', 'async nonce="r4nd0m"');
  await page.goto(site.page(withNonce, { head, headers: strictCsp("'nonce-r4nd0m'") }));
  expect((await picture(page)) === expected).toBe(true);
  await expect(page.locator('jazb-widget style')).toHaveCount(1);
  await page.getByRole('link').click();
  await fillContact(page);
  await send(page);
  await expectReceived(page);
  expect(heard.errors).toEqual([]);
});

test('a late, doubled script mounts each widget once and leaves the host alone', async ({
  page,
  site,
}) => {
  const [first, second] = [await companyWithJob('اولی'), await companyWithJob('دومی')];
  const heard = await listen(page);
  const address = site.page(`<a href="#contact">Contact</a>${placeholder({ company: first })}`);
  await page.goto(address);
  const hostState = () =>
    page.evaluate(() => ({
      globals: Object.keys(window).filter((name) => !name.startsWith('__')),
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      cookie: document.cookie + localStorage.length,
      html: document.documentElement.outerHTML.replace(/<(jazb-widget|script)\b.*?<\/\1>/g, ''),
    }));
  const before = await hostState();
  const url = `${process.env.JAZB_URL}/embed/jobboard.js`;
  await page.addScriptTag({ url });
  await page.addScriptTag({ url: `${url}?ver=6.5` });
  await expect(jobTitles(page)).toHaveText(['اولی']);
  expect(await hostState()).toEqual(before);

  const late = placeholder({ company: second });
  await page
    .locator('main')
    .evaluate((main, html) => main.insertAdjacentHTML('beforeend', html), late);
  await expect(jobTitles(page)).toHaveText(['اولی', 'دومی']);
  await page.getByRole('link', { name: 'دومی' }).click();
  await expect(jobTitles(page)).toHaveText(['اولی']);

  await page.evaluate(() => addEventListener('keydown', (event) => event.preventDefault()));
  await field(page, 'نام').pressSequentially('a/b');
  await page.getByRole('link', { name: 'Contact' }).click();
  await expect(field(page, 'نام')).toHaveValue('a/b');
  await page.getByRole('link', { name: 'اولی' }).click();
  await expect(page.getByRole('article')).toHaveCount(2);
  await expect(page).toHaveURL(`${address}#contact`);
  expect(heard.errors).toEqual([]);
});

test('it works merged with other scripts, from the head, and with no storage', async ({
  page,
  request,
  site,
}) => {
  const company = await companyWithJob();
  const heard = await listen(page);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    for (const name of ['sessionStorage', 'localStorage'])
      Object.defineProperty(window, name, { get });
  });
  const ours = await (await request.get(`${process.env.JAZB_URL}/embed/jobboard.js`)).text();
  const neighbour = '\nsloppy = (window.sloppy || 0) + 1\n';
  const merged = site.file('/cache/embed/jobboard.js', ours + neighbour + ours + neighbour);
  const named = placeholder({ company, host: `${process.env.JAZB_URL}/` });
  const head = `<script src="${merged}"></script>`;
  await page.goto(site.page(named + placeholder({ company }), { head }));
  await expect(page.getByRole('alert')).toContainText('data-host');
  expect(await page.evaluate('sloppy')).toBe(2);
  await page.getByRole('link').click();
  await fillContact(page);
  await send(page);
  await expectReceived(page);

  await page.goto(site.page('', { head: scriptTag({ company }).replace('async', '') }));
  await expect(jobTitles(page.locator('main + div'))).toHaveCount(1);
  expect(heard.errors).toEqual([]);
});

test('the npm module loads on a server, and mounts and unmounts in a page', async ({
  page,
  site,
}) => {
  expect(Object.keys(await import(moduleUrl.href))).toEqual(['mount']);
  const options = { host: process.env.JAZB_URL, company: await companyWithJob(), history: false };
  const source = site.file('/widget.js', readFileSync(moduleUrl));
  const address = site.page('<div id="jobs"><p>Ours</p></div>');
  await page.goto(address);
  await page.addScriptTag({
    type: 'module',
    content: `import { mount } from '${source}';
      const start = () => mount(document.querySelector('#jobs'), ${JSON.stringify(options)});
      start()();
      window.unmount = start();`,
  });
  await page.getByRole('link', { name: 'کارشناس فروش' }).click();
  await expect(button(page, 'ادامه')).toBeVisible();
  await expect(page).toHaveURL(address);
  await page.evaluate('unmount()');
  expect(await page.locator('#jobs').innerHTML()).toBe('<p>Ours</p>');
});
