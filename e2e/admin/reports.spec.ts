import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { api, signedIn, useSession } from '../support/api';

test("a manager narrows the demo's report, exports it, and opens the resumes behind a figure", async ({
  page,
}) => {
  const body = { username: 'hr@example.com', password: 'demo1234' };
  await useSession(page, await signedIn({}, await api('POST', '/api/v2/login', { body })));
  await page.goto('/reports');
  await expect(page).toHaveURL('/reports/visit');
  const views = page.getByRole('group', { name: 'بازدیدها و رزومه‌ها' });
  // Two columns for each of five whole months. The present one may have only just begun.
  await expect(views.locator('.recharts-bar-rectangle path').nth(9)).toBeVisible();
  await expect(views.locator('.recharts-wrapper')).not.toContainText(/[0-9]/);
  await expect(views.getByRole('rowheader')).toHaveCount(6);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'متقاضیان', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'قیف استخدام' })).toBeVisible();
  await page.getByLabel('بازه زمانی').click();
  await page.getByRole('option', { name: '۱۲ ماه اخیر' }).click();
  await page.getByLabel('واحد', { exact: true }).click();
  await page.getByRole('option', { name: 'مالی و عملیات' }).click();
  await page.getByRole('radio', { name: 'هفتگی' }).click();
  await page.reload();
  const arrivals = page.getByRole('group', { name: 'رزومه‌های دریافتی' });
  await arrivals.getByRole('button', { name: 'نمایش جدول' }).click();
  expect(await arrivals.getByRole('rowheader').count()).toBeGreaterThan(47);
  await expectAccessible(page);

  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'خروجی اکسل' }).click();
  expect((await downloading).suggestedFilename()).toMatch(/^گزارش متقاضیان.*\.xlsx$/);

  const interviewed = page
    .getByRole('group', { name: 'قیف استخدام' })
    .getByRole('link', { name: /^مصاحبه, رزومه‌ها/ });
  const count = await interviewed.innerText();
  await interviewed.click();
  await expect(page.getByRole('status').filter({ hasText: 'رزومه' })).toHaveText(`${count} رزومه`);
  await expect(page.getByRole('button', { name: /^رسیده دست‌کم تا.*مصاحبه/ })).toBeVisible();
  await expect(page.getByRole('button', { name: /^واحد.*مالی و عملیات/ })).toBeVisible();
});
