// The product's spine, by the screens alone, on a server of its own so that it can be restarted.
import { basename } from 'node:path';
import { expect } from '@playwright/test';
import { newPerson, resumePdf } from './support/api';
import { card, column, dragCard, expectPdfDrawn, rejectFor } from './support/board';
import { test } from './support/host-site';
import { startJazb } from './support/jazb-process';
import { choose, publishMinimalJob } from './support/job-editor';
import { button, expectReceived, field, fillContact, phone, send } from './widget/support';

async function register(page) {
  const person = newPerson();
  await page.goto('/');
  await page.getByRole('link', { name: 'شرکت خود را ثبت کنید' }).click();
  const answers = {
    نام: person.firstName,
    'نام خانوادگی': person.lastName,
    'شماره موبایل': person.mobile,
    ایمیل: person.email,
    'رمز عبور': person.password,
    'تکرار رمز عبور': person.password,
  };
  for (const [label, text] of Object.entries(answers)) {
    await page.getByLabel(label, { exact: true }).fill(text);
  }
  await button(page, 'ادامه').click();
  await page.getByLabel('نام شرکت').fill('پخش البرز');
  await choose(page, 'تعداد کارکنان', '۱۱ تا ۵۰ نفر');
  await choose(page, 'حوزه فعالیت', 'بازرگانی و پخش');
  await button(page, 'ساخت حساب').click();
  await expect(page).toHaveURL('/dashboard');
}

test('a company posts a job, embeds it, and takes a resume through its pipeline', async ({
  browser,
  site,
}) => {
  test.slow();
  const jazb = await startJazb();
  const office = await browser.newContext({
    baseURL: jazb.url,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  try {
    const employer = await office.newPage();

    await register(employer);
    const jobId = await publishMinimalJob(employer, 'کارشناس فروش');
    await employer.goto('/setting/integration');
    await button(employer, 'کپی کد').click();
    const embedCode = await employer.evaluate(() => navigator.clipboard.readText());
    await employer.goto(`/jobs/pipeline?jobId=${jobId}`);

    const candidate = await (await browser.newContext(phone)).newPage();
    await candidate.goto(site.page(embedCode));
    await candidate.getByText('کارشناس فروش').click();
    await candidate.getByRole('button', { name: 'ارسال رزومه' }).first().click();
    await fillContact(candidate);
    await field(candidate, 'فایل رزومه').setInputFiles(resumePdf);
    await send(candidate);
    await expectReceived(candidate);
    await candidate.context().close();

    const name = 'لاله صدرنشین';
    const panel = employer.getByRole('dialog');
    await card(column(employer, 'رزومه‌های جدید'), name).click();
    await expect(panel).toContainText(basename(resumePdf));
    await expectPdfDrawn(employer);
    await employer.keyboard.press('Escape');
    await expect(panel).toBeHidden();

    await dragCard(employer, name, column(employer, 'بررسی اولیه'));
    await card(column(employer, 'بررسی اولیه'), name).press('r');
    await rejectFor(employer, 'پاسخ ندادن به تماس');
    await employer.getByRole('radio', { name: 'بایگانی (۱)' }).click();
    const returned = employer.waitForResponse('**/steps');
    await button(employer, 'بازگرداندن به چرخه استخدام').click();
    await returned;

    await jazb.restart();
    await employer.goto(`/jobs/pipeline?jobId=${jobId}`);
    await card(column(employer, 'بررسی اولیه'), name).click();
    await expectPdfDrawn(employer);
    await panel.getByRole('tab', { name: 'تاریخچه' }).click();
    await expect(panel.getByRole('tabpanel').getByRole('listitem')).toHaveText([
      /بازگشت به چرخه/,
      /پاسخ ندادن به تماس/,
      /انتقال از/,
      /رزومه دریافت شد/,
    ]);
  } finally {
    await office.close();
    await jazb.stop();
  }
});
