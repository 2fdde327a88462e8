import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { createJob, registerCompany, resumePdf, useSession } from '../support/api';
import { openConsole } from '../support/operator';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const link = (scope, name) => scope.getByRole('link', { name });

test('a ticket goes to support and back, and a publisher request is decided', async ({
  page,
  context,
}) => {
  const employer = await registerCompany();
  const subject = `پیامک به ${employer.mobile} نمی‌رسد`;
  await useSession(page, employer);
  await page.goto('/ticket');
  await button(page, 'تیکت جدید').click();
  await page.getByLabel('موضوع', { exact: true }).fill(subject);
  await page.locator('input[type=file]').setInputFiles(resumePdf);
  await button(page, 'ارسال تیکت').click();
  await expect(page.getByLabel('متن پیام')).toHaveAttribute('aria-invalid', 'true');
  await page.getByLabel('متن پیام').fill('از صبح <b>هیچ</b> پیامکی نرسیده.');
  await button(page, 'ارسال تیکت').click();
  await expect(page).toHaveURL(/\/ticket\/detail\?ticketId=\d+/);

  const desk = await context.newPage();
  await openConsole(desk);
  await link(desk, subject).click();
  const thread = (each) => each.getByRole('list', { name: 'گفت‌وگو' }).getByRole('listitem');
  await expect(thread(desk)).toContainText(['از صبح <b>هیچ</b> پیامکی نرسیده.']);
  const downloading = desk.waitForEvent('download');
  await thread(desk).getByRole('button').click();
  expect(await (await downloading).failure()).toBeNull();
  await desk.getByLabel('پاسخ شما').fill('خط پیامک دوباره وصل شد.');
  await desk.locator('input[type=file]').setInputFiles(resumePdf);
  await button(desk, 'ارسال پاسخ').click();
  await expect(thread(desk)).toHaveCount(2);
  await expect(desk.getByLabel('پاسخ شما')).toHaveValue('');
  await expectAccessible(desk);

  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/ticket/index');
  await page.getByRole('button', { name: /^اعلان‌ها/ }).click();
  await page.getByText('پشتیبانی به تیکت').click();
  await expect(thread(page).last()).toContainText(/خط پیامک دوباره وصل شد.*لاله صدرنشین/);
  await button(page, 'بستن تیکت').click();
  await button(page, 'بازگشایی تیکت').click();
  await expect(page.getByText('در انتظار پاسخ')).toBeVisible();
  await expectAccessible(page);

  const title = `شیمی‌دان ${employer.mobile}`;
  const jobId = await createJob(employer, { title });
  await employer.call('POST', '/api/v2/publications', { jobId, publisherIds: [3, 4] });
  await link(desk, 'درخواست‌های انتشار').click();
  const requests = desk.getByRole('listitem').filter({ hasText: title });
  await button(requests.filter({ hasText: 'کاریابی نانو' }), 'تأیید').click();
  await expect(requests).toHaveCount(1);
  await expectAccessible(desk);
  await requests.getByRole('button', { name: /^رد/ }).click();
  await desk.getByRole('dialog').getByRole('textbox').fill('در حوزه ما نیست');
  await desk.getByRole('dialog').getByRole('button', { name: /^رد/ }).click();
  await expect(requests).toHaveCount(0);

  await page.goto(`/jobs/publishers?jobId=${jobId}`);
  await expect(page.getByText('در حوزه ما نیست')).toBeVisible();
  await expect(link(page, 'دیدن آگهی')).toHaveAttribute('href', /\/nano\/job-ad\//);
});
