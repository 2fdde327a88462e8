import { expect } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { buyLargestPlan, createJob, registerCompany, shortForm } from '../support/api';
import { placeholder, scriptTag, test } from '../support/host-site';
import {
  button,
  expectReceived,
  field,
  fillContact,
  jobTitles,
  listen,
  onlyResume,
  send,
} from './support';

test('jobs are paged, searched and filtered, and going back finds the list as it was', async ({
  page,
  site,
}) => {
  const employer = await registerCompany();
  await buyLargestPlan(employer);
  await createJob(employer, { title: 'برنامه‌نویس', categoryId: 2, isRemote: true });
  await createJob(employer, { title: 'حسابدار', cooperationTypeId: 2 });
  for (let count = 0; count < 20; count++) await createJob(employer);
  const address = site.page(scriptTag({ company: employer.slug }));
  await page.goto(address);

  await expect(jobTitles(page)).toHaveCount(20);
  await expect(page.getByRole('status')).toHaveText('۲۲ فرصت شغلی فعال');
  await button(page, 'نمایش بیشتر').click();
  const accountant = page.getByRole('link', { name: 'حسابدار' });
  await expect(accountant).toBeFocused();
  await expectAccessible(page, { strict: true });

  const place = await accountant.boundingBox();
  for (const goBack of [() => page.goBack(), () => button(page, 'همه فرصت‌های شغلی').click()]) {
    await accountant.press('Enter');
    await expect(page.getByRole('heading', { name: 'حسابدار', level: 2 })).toBeInViewport();
    await expect(page.getByRole('article')).toBeFocused();
    await expect(page).toHaveURL(/#jazb-job=\d+$/);
    await goBack();
    await expect(accountant).toBeFocused();
    await expect(page).toHaveURL(address);
    await expect.poll(async () => (await accountant.boundingBox()).y).toBeCloseTo(place.y, -1);
  }

  await page.getByRole('searchbox').fill('برنامه نويس');
  await expect(jobTitles(page)).toHaveText(['برنامه‌نویس']);
  await field(page, 'نوع همکاری').selectOption('2');
  await button(page, 'پاک کردن فیلترها').click();
  await expect(jobTitles(page)).toHaveCount(20);
  await expect(page.getByRole('searchbox')).toHaveValue('');
  await field(page, 'دورکاری').check();
  await expect(jobTitles(page)).toHaveText(['برنامه‌نویس']);

  await page.goto(site.page(scriptTag({ company: employer.slug, 'cooperation-type': 2 })));
  await expect(jobTitles(page)).toHaveText(['حسابدار']);
  await expect(field(page, 'نوع همکاری')).toHaveCount(0);
});

test("a copied link opens its job, and never another company's", async ({
  page,
  context,
  site,
}) => {
  const [ours, theirs] = [await registerCompany(), await registerCompany('شرکت دیگر')];
  const jobId = await createJob(ours, { duties: '<p>۱ &lt;b&gt; <strong>مهم</strong></p>' });
  const theirJob = await createJob(theirs, { title: 'شغل دیگران' });
  const address = site.page(scriptTag({ company: ours.slug, link: 'poster' }));
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);

  await page.goto(`${address}?company=${theirs.slug}#jazb-job=${theirJob}`);
  await expect(jobTitles(page)).toHaveText(['کارشناس فروش']);
  await page.goto(address);
  const visit = page.waitForResponse((response) => response.request().method() === 'POST');
  await page.getByRole('link').click();
  expect((await visit).request().postDataJSON()).toMatchObject({ jobId, link: 'poster' });
  const { parameter } = await (await visit).json();
  await button(page, 'کپی لینک').click();
  await expect(button(page, 'لینک کپی شد')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${address}#jazb-job=${jobId}`);

  await page.goto(site.page(''));
  const nextVisit = page.waitForRequest((request) => request.method() === 'POST');
  await page.goto(link);
  expect((await nextVisit).postDataJSON().visitorId).toBe(parameter);
  await expect(page.getByText('۱ <b> مهم').locator('strong')).toHaveText('مهم');
  await button(page, 'همه فرصت‌های شغلی').click();
  await expect(jobTitles(page)).toHaveText(['کارشناس فروش']);
  await expect(page.getByRole('heading', { level: 2 })).toBeFocused();
});

test('no jobs, no server and a wrong embed code each say so', async ({ page, site }) => {
  const { slug } = await registerCompany();
  const heard = await listen(page);
  await page.route('**/api/**', (route) => route.abort(), { times: 1 });
  await page.goto(site.page(scriptTag({ company: slug })));
  await expect(page.getByRole('alert')).toContainText('ارتباط با سرور برقرار نشد');
  await button(page, 'تلاش دوباره').click();
  await expect(page.getByText('در حال حاضر فرصت شغلی فعالی وجود ندارد')).toBeVisible();
  await expectAccessible(page, { strict: true });
  await expect
    .poll(() => heard.events)
    .toEqual([
      { type: 'jazb:error', company: slug, code: 0 },
      { type: 'jazb:ready', company: slug },
    ]);

  const mistakes = [{}, { company: slug, job: 'abc' }, { company: 'no-such-company' }];
  const placeholders = mistakes.map((options) => placeholder({ lang: 'en', ...options }));
  await page.goto(site.page(placeholders.join('') + scriptTag()));
  await expect(page.getByRole('alert')).toHaveText([/data-company/, /data-job/, /was not found/]);
});

test('text stays readable in both themes with any accent', async ({ page, site }) => {
  const employer = await registerCompany();
  const job = await createJob(employer, { isRemote: true, minSalary: 300_000_000 }, shortForm);
  const company = employer.slug;
  const widgets = [
    { theme: 'auto', lang: 'en' },
    { theme: 'dark', accent: 'navy', radius: 0 },
    { theme: 'light', accent: '#ffe600' },
  ].map((look) => placeholder({ company, job, ...look }));
  const byVariable = `<div style="--jazb-accent: oklch(0.7 0.2 20)">${placeholder({ company, job })}</div>`;
  await page.goto(site.page(widgets.join('') + byVariable + scriptTag()));

  const apply = button(page, 'ارسال رزومه');
  await expect(apply).toHaveCount(3);
  await expect(apply.nth(0)).toHaveCSS('background-color', 'rgb(0, 0, 128)');
  await expect(apply.nth(0)).toHaveCSS('border-radius', '0px');
  await expect(apply.nth(2)).toHaveCSS('background-color', 'oklch(0.7 0.2 20)');
  await expect(page.getByText('30,000,000 tomans')).toHaveCSS('direction', 'ltr');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(field(page, 'First name')).toHaveCSS('background-color', 'rgb(21, 26, 29)');
  await expectAccessible(page, { strict: true });
});

test('the iframe form takes an application', async ({ page, site }) => {
  const employer = await registerCompany();
  const job = await createJob(employer, {}, shortForm);
  const source = `${process.env.JAZB_URL}/jobOpportunity?company=${employer.slug}&job=${job}`;
  await page.goto(site.page(`<iframe src="${source}" width="600" height="700"></iframe>`));
  const frame = page.frameLocator('iframe');
  await button(frame, 'کپی لینک').click();
  await expect(field(frame, 'لینک این فرصت شغلی')).toHaveValue(`${source}#jazb-job=${job}`);
  await fillContact(frame);
  await send(frame);
  await expectReceived(frame);
  expect((await onlyResume(employer)).lastName).toBe('صدرنشین');
});

test('the hosted page names its job and company, and leads on from a closed job', async ({
  page,
  site,
}) => {
  const employer = await registerCompany();
  const job = await createJob(employer, { title: 'انباردار </title>' }, shortForm);
  const source = `${process.env.JAZB_URL}/jobOpportunity?company=${employer.slug}&job=${job}`;
  await page.goto(site.page(`<iframe src="${source}"></iframe>`));
  await expect(button(page.frameLocator('iframe'), 'کپی لینک')).toBeAttached();
  await expect(page.frameLocator('iframe').getByRole('banner')).toHaveCount(0);
  await page.goto(source);
  await expect(page).toHaveTitle('استخدام انباردار </title> در کارخانه نمونه');
  await employer.call('PUT', `/api/v2/jobs/${job}/status`, { isActive: false });
  await page.reload();
  await page.getByRole('banner').getByRole('link', { name: 'فرصت‌های شغلی' }).click();
  await expect(page.getByText('در حال حاضر فرصت شغلی فعالی وجود ندارد')).toBeVisible();
});
