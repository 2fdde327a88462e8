import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { createJob, registerCompany, useSession } from '../support/api';
import { choose } from '../support/job-editor';
import { button } from '../widget/support';

const sheet = [
  'فهرست نمایشگاه کار',
  'نام و نام خانوادگی;شماره تماس;کجا زندگی می‌کند',
  'سارا کریمی;9121110001;شیراز',
  'نیما رادمنش;;تبریز',
  'سارا کریمی;+989121110001;شیراز',
].join('\r\n');

test('a recruiter imports a sheet, fixes a row on screen, and imports it again', async ({
  page,
}) => {
  const employer = await registerCompany();
  const jobId = await createJob(employer);
  await useSession(page, employer);
  const drop = (name, buffer) =>
    page.locator('input[type=file]').setInputFiles({ name, buffer, mimeType: 'text/csv' });
  const asUnicodeText = Buffer.from(`\ufeff${sheet}`, 'utf16le');

  await page.goto('/resumes/import');
  await drop('قدیمی.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'));
  await choose(page, 'فرصت شغلی', 'کارشناس فروش');
  await expect(page.getByRole('alert')).toContainText('قالب قدیمی اکسل');
  await drop('نمایشگاه.csv', asUnicodeText);
  await choose(page, 'ورود «کجا زندگی می‌کند» به‌عنوان', 'شهر');
  await expectAccessible(page);
  await button(page, 'بررسی ردیف‌ها').click();

  const download = page.waitForEvent('download');
  await button(page, 'دانلود این ردیف‌ها').click();
  expect(await (await download).failure()).toBeNull();
  await page.reload();
  await button(page, 'اصلاح ردیف ۴').click();
  const mobile = page.getByRole('dialog').getByRole('textbox', { name: 'شماره موبایل' });
  await mobile.fill('۰۹۱۲');
  await mobile.press('Enter');
  await expect(mobile).toHaveAccessibleDescription(/معتبر نیست/);
  await mobile.fill('۰۹۱۲۱۱۱۰۰۰۲');
  await mobile.press('Enter');
  await expect(page.getByRole('row', { name: /نیما.*۰۹۱۲۱۱۱۰۰۰۲.*تبریز/ })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'افزودن ۲ رزومه').click();
  await page.getByRole('link', { name: 'دیدن رزومه‌ها' }).click();
  await expect(page.getByRole('link', { name: /نیما رادمنش/ })).toBeVisible();

  await page.goto(`/resumes/import?jobId=${jobId}`);
  await drop('نمایشگاه.csv', Buffer.from(sheet.replace(';;', ';09121110002;')));
  await button(page, 'بررسی ردیف‌ها').click();
  await expect(page.getByText('چیزی برای افزودن نیست')).toBeVisible();
});
