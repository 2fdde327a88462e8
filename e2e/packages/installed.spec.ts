// Run by `npm run test:packages`, which makes the two installations.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { resumePdf } from '../support/api';
import { scriptTag, test } from '../support/host-site';
import { startJazb } from '../support/jazb-process';

const folderOf = (name) => join(process.env.JAZB_INSTALLS, name);

function npx(name, ...args) {
  try {
    return String(execFileSync('npx', ['--no', '--', ...args], { cwd: folderOf(name) }));
  } catch ({ stdout, stderr }) {
    throw new Error(`${args.join(' ')}: ${stdout}${stderr}`);
  }
}

async function expectWidgets(page) {
  await expect(page.getByRole('heading', { name: 'حسابدار ارشد' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'شروع' })).toBeVisible();
}

for (const name of ['from-tarballs', 'from-git']) {
  test.describe(name, () => {
    test.describe.configure({ mode: 'serial' });
    let jazb: Awaited<ReturnType<typeof startJazb>>;
    test.beforeAll(async () => {
      test.setTimeout(240_000);
      jazb = await startJazb({ installedIn: folderOf(name) });
    });
    test.afterAll(() => jazb?.stop());

    test('`npx jazb` runs the whole product', async ({ page, site }) => {
      await page.goto(`${jazb.url}/login`);
      await page.getByLabel('ایمیل یا شماره موبایل').fill('demo@example.com');
      await page.getByLabel('رمز عبور', { exact: true }).fill('demo1234');
      await page.keyboard.press('Enter');
      await expect(page.getByRole('heading', { name: 'داشبورد' })).toBeVisible();
      await page.goto(`${jazb.url}/job`);
      await expect(page.getByRole('button', { name: 'فیلترها' })).toBeVisible();
      await page.goto(`${jazb.url}/api/docs`);
      await expect(page.locator('.opblock-tag').first()).toBeVisible();
      expect(npx(name, 'jazb', 'parse-resume', resumePdf)).toContain('صدرنشین');

      const tags = [{ company: 'demo' }, { test: 1 }].map((each) => scriptTag(each, jazb.url));
      await page.goto(site.page(tags.join('')));
      await expectWidgets(page);
    });

    if (name !== 'from-tarballs') return;

    test('a React app has types, renders on a server, and mounts both widgets', async ({
      page,
      site,
    }) => {
      test.slow();
      npx(name, 'tsc');
      npx(name, 'tsc', '--module', 'preserve');
      npx(name, 'tsc', '--project', 'tsconfig.ui.json');
      npx(name, 'vite', 'build', '--ssr', 'src/server.tsx', '--outDir', 'ssr');
      const html = execFileSync(process.execPath, ['ssr/server.js'], { cwd: folderOf(name) });
      expect(String(html)).toContain('09120004173');

      npx(name, 'vite', 'build');
      const built = (path) => readFileSync(join(folderOf(name), 'dist', path));
      for (const file of readdirSync(join(folderOf(name), 'dist/assets'))) {
        site.file(`/assets/${file}`, built(`assets/${file}`));
      }
      await page.goto(`${site.file('/careers', built('index.html'))}?host=${jazb.url}`);
      await expectWidgets(page);
      await page.getByRole('button', { name: 'Call 09120004173' }).click();
      await expect(page.getByRole('heading')).toHaveCount(0);
    });
  });
}
