import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { createJob, newPerson, registerCompany, shortForm } from '../support/api';
import { placeholder, scriptTag, test } from '../support/host-site';
import { agree, confirmCode, createTest } from './sittings';
import { expectReceived, field, fillContact, jobTitles, listen, send } from './support';

const aggressiveCss = `
  jazb-widget, main > div * { display: inline !important; padding: 30px !important }
  * { color: red !important; font: italic 40px/3 serif !important; letter-spacing: 6px !important;
      direction: ltr !important; text-align: center !important; text-transform: uppercase !important;
      white-space: nowrap !important; box-sizing: content-box !important }
  main > div *::before { content: "x" !important }
  a, button, input, h2, li { display: none !important }`;

const strictCsp = (extra = '') => {
  const jazb = process.env.JAZB_URL;
  const policy = `default-src 'none'; script-src 'self' ${jazb}; connect-src ${jazb}; font-src ${jazb}; img-src 'self' ${jazb} data:; style-src 'self' ${extra}`;
  return { 'content-security-policy': policy };
};

/** `offer` makes something to show and gives the options that show it; `open` leads to its form. */
const widgets = {
  jobboard: {
    titles: jobTitles,
    async offer(title) {
      const employer = await registerCompany();
      await createJob(employer, { title }, shortForm);
      return { company: employer.slug };
    },
    async open(page, title) {
      await page.getByRole('link', { name: title }).click();
      await expect(page.getByRole('article').filter({ hasText: title })).toBeVisible();
    },
    async submit(page) {
      await fillContact(page);
      await send(page);
      await expectReceived(page);
    },
  },
  test: {
    titles: (scope) => scope.getByRole('heading', { level: 2 }),
    async offer(name) {
      const employer = await registerCompany();
      const id = await createTest(employer, { name });
      await employer.call('PUT', `/api/v2/tests/${id}/open`, { isOpen: true });
      return { company: employer.slug, test: id };
    },
    open: (page, name) => expect(page.getByRole('heading', { name })).toBeVisible(),
    async submit(page) {
      const { mobile } = newPerson();
      await fillContact(page, mobile);
      await confirmCode(page, mobile);
      await agree(page);
      await page.getByRole('radio').first().click();
      await expect(page.getByText('ذخیره شد')).toBeVisible();
    },
  },
};

for (const [name, { titles, offer, open, submit }] of Object.entries(widgets)) {
  const scriptUrl = () => `${process.env.JAZB_URL}/embed/${name}.js`;

  async function picture(page) {
    await expect(titles(page)).toHaveCount(1);
    const fonts = await page.evaluate(async () =>
      [...(await document.fonts.ready)].map(({ family, status }) => `${family} ${status}`),
    );
    expect(fonts).toEqual(['JazbVazirmatn loaded']);
    return (await page.locator('jazb-widget').screenshot()).toString('base64');
  }

  test(`${name}: aggressive CSS, a strict CSP and an old browser change no pixel`, async ({
    page,
    site,
  }) => {
    const tag = scriptTag(await offer('فروش'));
    const heard = await listen(page);
    const sheet = (path, css) => `<link rel="stylesheet" href="${site.file(path, css)}">`;
    const calm = sheet('/calm.css', 'h1 { display: none }');
    const head = calm + sheet('/theme.css', aggressiveCss);
    await page.goto(site.page(tag, { head: calm }));
    const expected = await picture(page);

    await page.goto(site.page(tag, { head, headers: strictCsp() }));
    expect((await picture(page)) === expected).toBe(true);

    await page.addInitScript(() => delete ShadowRoot.prototype.adoptedStyleSheets);
    const withNonce = tag.replace('async', 'async nonce="r4nd0m"');
    await page.goto(site.page(withNonce, { head, headers: strictCsp("'nonce-r4nd0m'") }));
    expect((await picture(page)) === expected).toBe(true);
    await expect(page.locator('jazb-widget style')).toHaveCount(1);
    await open(page, 'فروش');
    await submit(page);
    expect(heard.errors).toEqual([]);
  });

  test(`${name}: a late, doubled script mounts each widget once and leaves the host alone`, async ({
    page,
    site,
  }) => {
    const [first, second] = [await offer('اولی'), await offer('دومی')];
    const heard = await listen(page);
    const address = site.page(`<a href="#contact">Contact</a>${placeholder(first)}`);
    await page.goto(address);
    const hostState = () =>
      page.evaluate(() => ({
        globals: Object.keys(window).filter((name) => !name.startsWith('__')),
        sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
        cookie: document.cookie + localStorage.length,
        html: document.documentElement.outerHTML.replace(/<(jazb-widget|script)\b.*?<\/\1>/g, ''),
      }));
    const before = await hostState();
    await page.addScriptTag({ url: scriptUrl() });
    await page.addScriptTag({ url: `${scriptUrl()}?ver=6.5` });
    await expect(titles(page)).toHaveText(['اولی']);
    expect(await hostState()).toEqual(before);

    await page
      .locator('main')
      .evaluate((main, html) => main.insertAdjacentHTML('beforeend', html), placeholder(second));
    await expect(titles(page)).toHaveText(['اولی', 'دومی']);
    await open(page, 'دومی');
    const [early, late] = await page.locator('jazb-widget').all();
    await expect(titles(early)).toHaveText(['اولی']);

    await page.evaluate(() => addEventListener('keydown', (event) => event.preventDefault()));
    await field(late, 'نام').pressSequentially('a/b');
    await page.getByRole('link', { name: 'Contact' }).click();
    await open(page, 'اولی');
    await expect(field(early, 'نام')).toHaveValue('');
    await expect(field(late, 'نام')).toHaveValue('a/b');
    await expect(page).toHaveURL(`${address}#contact`);
    expect(heard.errors).toEqual([]);
  });

  test(`${name}: it works merged with other scripts, from the head, and with no storage`, async ({
    page,
    request,
    site,
  }) => {
    const options = await offer('فروش');
    const heard = await listen(page);
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException('Blocked', 'SecurityError');
      };
      for (const name of ['sessionStorage', 'localStorage'])
        Object.defineProperty(window, name, { get });
    });
    const ours = await (await request.get(scriptUrl())).text();
    const neighbour = '\nsloppy = (window.sloppy || 0) + 1\n';
    const merged = site.file(`/cache/embed/${name}.js`, ours + neighbour + ours + neighbour);
    const named = placeholder({ ...options, host: `${process.env.JAZB_URL}/` });
    const head = `<script src="${merged}"></script>`;
    await page.goto(site.page(named + placeholder({ ...options, host: '' }), { head }));
    await expect(page.getByRole('alert')).toContainText('data-host');
    expect(await page.evaluate('sloppy')).toBe(2);
    await open(page, 'فروش');
    await submit(page);

    await page.goto(site.page('', { head: scriptTag(options).replace('async', '') }));
    await expect(titles(page.locator('main + div'))).toHaveCount(1);
    expect(heard.errors).toEqual([]);
  });

  test(`${name}: the npm module loads on a server, and mounts and unmounts in a page`, async ({
    page,
    site,
  }) => {
    const moduleUrl = new URL(`../../packages/${name}-widget/dist/index.js`, import.meta.url);
    expect(Object.keys(await import(moduleUrl.href))).toEqual(['mount']);
    const options = { host: process.env.JAZB_URL, ...(await offer('فروش')), history: false };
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
    await open(page, 'فروش');
    await expect(field(page, 'نام')).toBeVisible();
    await expect(page).toHaveURL(address);
    await page.evaluate('unmount()');
    expect(await page.locator('#jobs').innerHTML()).toBe('<p>Ours</p>');
  });
}
