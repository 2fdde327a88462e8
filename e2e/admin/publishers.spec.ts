import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { createJob, fillWallet, registerCompany, useSession } from '../support/api';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const itemOf = (list, name) => list.getByRole('listitem').filter({ hasText: name });

test('a job is published from the directory, seen on the board and taken down', async ({
  page,
  context,
}) => {
  const employer = await registerCompany();
  await fillWallet(employer);
  const jobId = await createJob(employer, { title: 'مهندس داده' });
  await useSession(page, employer);
  await page.goto('/publisher');
  const directory = page.getByRole('list', { name: 'ناشران' });
  await expect(directory.getByRole('listitem')).toHaveCount(21);
  await expectAccessible(page);
  await page.getByRole('searchbox').fill('علم داده');
  await page.keyboard.press('Enter');
  await expect(directory.getByRole('heading')).toHaveText(['داده‌کاوان']);
  await directory.getByRole('link', { name: 'انتشار آگهی' }).click();

  await expect(page.getByLabel('فرصت شغلی', { exact: true })).toContainText('مهندس داده');
  await expect(page.getByRole('checkbox', { name: 'داده‌کاوان' })).toBeChecked();
  await page.getByRole('checkbox', { name: /^جذب/ }).check();
  await button(page, 'ادامه با ۲ ناشر').click();
  await expect(page.getByRole('dialog')).toContainText('۳۰۰٬۰۰۰ تومان');
  await page.getByRole('textbox', { name: 'فناوری' }).fill('Spark');
  await page.getByRole('dialog').getByLabel('سطح').click();
  await page.getByRole('option', { name: 'ارشد' }).click();
  await button(page, 'ثبت درخواست').click();

  const requests = page.getByRole('list', { name: 'درخواست‌های انتشار' });
  await expect(itemOf(requests, 'داده‌کاوان')).toContainText(/در انتظار بررسی.*Spark.*ارشد/);
  const ours = itemOf(requests, 'جذب');
  const opening = context.waitForEvent('page');
  await ours.getByRole('link', { name: 'دیدن آگهی' }).click();
  const ad = await opening;
  await expect(ad.getByRole('heading', { name: 'مهندس داده' })).toBeVisible();
  await ad.close();
  await expectAccessible(page);

  await button(ours, 'لغو درخواست').click();
  await button(page.getByRole('alertdialog'), 'لغو درخواست').click();
  await expect(ours).toContainText('لغوشده');
  await employer.call('PUT', `/api/v2/jobs/${jobId}/status`, { isActive: false });
  await page.reload();
  await expect(page.getByText('این فرصت شغلی غیرفعال است')).toBeVisible();
  await button(ours, 'درخواست دوباره').click();
  await button(page, 'ثبت درخواست').click();
  await expect(ours).toContainText(/تأییدشده.*پنهان/);
});

test('a company asks for interns on a phone, and cancels', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await useSession(page, await registerCompany());
  await page.goto('/publisher?kind=interns');
  await button(itemOf(page, 'دانشگاه سپهر'), 'درخواست کارآموز').click();
  const form = page.getByRole('dialog');
  for (const [label, text] of Object.entries({
    'دانشگاه یا دانشکده': 'دانشکده برق',
    'رشته‌های تحصیلی': 'الکترونیک',
    'تعداد کارآموز': '۶',
    'ظرفیت پذیرش کارآموز': '۴',
    'شناسه ملی شرکت': '۱۴۰۹۷۳۱۸۶۵۴',
    'شماره تلفن': '02100000000',
  })) {
    await form.getByLabel(label).fill(text);
  }
  await form.getByLabel('پذیرش فقط با مصاحبه').check();
  await button(form, 'ثبت درخواست').click();
  await expect(form.getByText('تعداد درخواستی نمی‌تواند بیشتر از ظرفیت باشد')).toBeVisible();
  await form.getByLabel('تعداد کارآموز').fill('2');
  await button(form, 'ثبت درخواست').click();

  const request = itemOf(page, 'دانشکده برق');
  await expect(request).toContainText(/دانشگاه سپهر.*در انتظار بررسی.*الکترونیک.*بله/);
  await expectAccessible(page);
  await button(request, 'لغو درخواست').click();
  await button(page.getByRole('alertdialog'), 'لغو درخواست').click();
  await expect(request).toContainText('لغوشده');
});
