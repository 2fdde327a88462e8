import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { api, createJob, registerCompany, useSession } from '../support/api';
import { expectPdfDrawn } from '../support/board';

const within = (place) => ({
  press: (name) => place.getByRole('button', { name, exact: true }).click(),
  field: (name) => place.getByRole('textbox', { name, exact: true }),
});

test("an employer adds an account, connects an ad to a job, and imports the board's export", async ({
  page,
}) => {
  const employer = await registerCompany();
  const jobId = await createJob(employer);
  const { press, field } = within(page.getByRole('dialog').last());
  await useSession(page, employer);
  await page.goto('/setting/job-boards');

  await page.getByRole('button', { name: 'افزودن حساب' }).first().click();
  await field('نام کاربری در سایت کاریابی').fill('aban');
  // The server under test, which the address check keeps it from calling.
  await field('سرور IMAP').fill('localhost');
  await field('پورت').fill(new URL(page.url()).port);
  await field('نام کاربری صندوق ایمیل').fill('jobs@example.com');
  await press('ذخیره');
  await expect(page.getByText(/رمز عبور صندوق ایمیل.*وارد/)).toBeVisible();
  await page.getByLabel('رمز عبور صندوق ایمیل').fill('secret');
  await expectAccessible(page);
  await press('ذخیره');
  await page.getByRole('button', { name: 'آزمایش اتصال' }).click();
  await expect(page.getByRole('list', { name: 'حساب‌های سایت‌های کاریابی' })).toContainText(
    'شبکه خصوصی',
  );

  const path = `/api/v2/companies/${employer.companyId}/job-boards`;
  const [{ accountId }] = (await employer.call('GET', path)).jobBoards;
  for (let n = 10; n < 21; n++) {
    const ad = { accountId, jobTitle: `آگهی ${n}`, url: `https://jobinja.ir/jobs/${n}` };
    await employer.call('POST', '/api/v2/job-bindings', ad);
  }
  await page.goto(`/jobs/pipeline?jobId=${jobId}`);
  await page.getByRole('button', { name: 'گزینه‌های دیگر این فرصت شغلی' }).click();
  const firstPage = page.waitForRequest(`**/jobs/${jobId}/jobBindings?page=1`);
  await page.getByRole('menuitem', { name: 'اتصال به آگهی سایت‌های کاریابی' }).click();
  expect((await firstPage).postDataJSON()).toEqual({
    jobBoardSelectId: null,
    searchQuery: '',
    excludeExpired: true,
    excludeConected: true,
    perPage: 10,
  });
  await press('افزودن آگهی');
  await field('نشانی آگهی').fill('https://jobinja.ir/companies/aban/jobs/Ab7d/sales');
  await field('عنوان آگهی').fill('فروشنده');
  await press('ذخیره');
  const ads = page.getByRole('list', { name: 'آگهی‌ها' }).getByRole('listitem');
  await expect(ads.first()).toContainText('کد آگهی: Ab7d');
  // Connecting shifts the pages, and the next one is asked for before the app has heard of it.
  await page.route('**/toggle', async (route) => {
    const response = await route.fetch();
    const secondPage = page.waitForRequest('**/jobBindings?page=2');
    await ads.nth(9).scrollIntoViewIfNeeded();
    await secondPage;
    await route.fulfill({ response });
  });
  await within(ads.first()).press('اتصال');
  await expect(ads.first()).toContainText('متصل به این فرصت شغلی');
  await expect(ads.first().getByRole('button', { name: 'اتصال', exact: true })).toBeDisabled();
  await expect(ads).toHaveCount(12);
  await expectAccessible(page);

  await page.getByRole('checkbox', { name: 'بدون آگهی‌های متصل به این فرصت' }).click();
  await page.getByRole('dialog').getByRole('searchbox').fill('ab7d');
  await expect(ads).toContainText(['متصل به این فرصت شغلی']);
  await expect(ads).toHaveCount(1);
  await ads.getByRole('button', { name: /فروشنده/ }).click();
  await page.getByRole('menuitem', { name: 'وارد کردن خروجی اکسل سایت' }).click();
  const buffer = Buffer.from('نام,نام خانوادگی,موبایل\nسارا,کریمی,09120001122');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByText('جابینجا', { exact: true })).toBeVisible();
});

test("a recruiter works through the demo's inbox", async ({ page }) => {
  const body = { username: 'hr@example.com', password: 'demo1234' };
  await useSession(page, { grant: await api('POST', '/api/v2/login', { body }) });
  await page.goto('/resumes/inbox');
  const mails = page.getByRole('list', { name: 'ایمیل‌های در انتظار' }).getByRole('listitem');
  const { press, field } = within(page.getByRole('dialog').last());
  const open = (text) => mails.filter({ hasText: text }).first().getByRole('button').click();
  async function chooseJob(title) {
    await page.getByRole('dialog').last().getByRole('combobox').click();
    await page.getByRole('option', { name: title }).click();
  }
  await expect(mails).toHaveCount(8);
  await expectAccessible(page);

  await open('بدون نام یا موبایل');
  await expectPdfDrawn(page);
  await expectAccessible(page);
  await field('شماره موبایل').fill('۰۹۱۲ ۰۰۰ ۷۷۰۱');
  await press('افزودن به فرصت شغلی');
  await expect(mails).toHaveCount(7);

  await open('طراح محصول');
  await press('اتصال آگهی به فرصت شغلی');
  await chooseJob('طراح محصول');
  await press('اتصال');
  await expect(mails).toHaveCount(5);

  await mails.filter({ hasText: 'فرستنده مشکوک' }).getByRole('checkbox').click();
  await within(page).press('کنار گذاشتن');
  await within(page.getByRole('alertdialog')).press('کنار گذاشتن');
  await expect(mails).toHaveCount(4);
  await page.getByRole('checkbox', { name: 'انتخاب همه' }).click();
  await within(page).press('افزودن ۴ مورد به فرصت شغلی');
  await chooseJob('بانک استعداد');
  await press('افزودن');
  await expect(page.getByText('ایمیلی در انتظار نیست')).toBeVisible();
});
