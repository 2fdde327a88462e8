import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { createJob, registerCompany, useSession } from '../support/api';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const toBank = 'رفتن به درگاه پرداخت';

test('a company buys a plan with a discount code, reads its invoice, and upgrades', async ({
  page,
}) => {
  await useSession(page, await registerCompany());
  await page.goto('/financial/plans');
  await page.getByRole('radio', { name: 'یک‌ساله' }).click();
  await expectAccessible(page);
  await button(page, 'خرید طرح پایه').click();

  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('درخواست‌های جذب نیرو: در این طرح نیست');
  await dialog.getByLabel('کد تخفیف').fill('summer');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('مهلت این کد تخفیف تمام شده است');
  await dialog.getByLabel('کد تخفیف').fill('welcome');
  await button(dialog, 'اعمال کد').click();
  await expect(dialog).toContainText('۱۴٬۰۲۵٬۰۰۰ تومان');
  await button(dialog, toBank).click();
  await expect(dialog).toContainText('شناسه ملی شرکت را وارد کنید');
  await dialog.getByLabel('شناسه ملی شرکت').fill('۱۴۰۹۷۳۱۸۶۵۴');
  await expectAccessible(page);
  await button(dialog, toBank).click();
  await button(page, 'پرداخت').click();

  await expect(page.getByText('پرداخت با موفقیت انجام شد')).toBeVisible();
  await page.getByRole('link', { name: 'دیدن فاکتور' }).click();
  const invoice = page.getByRole('article');
  await expect(invoice).toContainText('یکصد و چهل میلیون و دویست و پنجاه هزار ریال');
  await expect(invoice).toContainText('۱۴۰۹۷۳۱۸۶۵۴');
  await expectAccessible(page);

  await page.goto('/financial/plans?period=oneYear');
  await button(page, 'ارتقا به طرح حرفه‌ای').click();
  await expect(dialog).toContainText('۱۲٬۷۵۰٬۰۰۰ تومان');
  await button(dialog, toBank).click();
  await button(page, 'پرداخت').click();
  await expect(page.getByRole('link', { name: 'ارتقای طرح' })).toBeVisible();
});

test('on a phone, a board’s fee leads to the wallet, a cancelled charge is retried, and the way back is kept', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const employer = await registerCompany();
  await useSession(page, employer);
  await page.goto(`/jobs/publishers?jobId=${await createJob(employer)}&publisherId=1,4`);
  await button(page, 'ادامه با ۲ ناشر').click();
  await page.getByRole('link', { name: 'شارژ کیف پول' }).click();
  await expect(page.getByLabel(/^مبلغ/)).toHaveValue('۲٬۰۰۰٬۰۰۰');
  await page.getByLabel(/^مبلغ/).fill('5');
  await page.getByLabel('شناسه ملی شرکت').fill('14097318654');
  await button(page, toBank).click();
  await expect(page.getByText('مبلغ نامعتبر است')).toBeVisible();
  await button(page, '۱۰٬۰۰۰٬۰۰۰ ریال').click();
  await expectAccessible(page);
  await button(page, toBank).click();
  await expect(page.getByText('۱٬۱۰۰٬۰۰۰ تومان')).toBeVisible();
  await button(page, 'انصراف').click();

  await expect(page.getByText('تا ۷۲ ساعت')).toBeVisible();
  await page.getByRole('link', { name: 'تلاش دوباره' }).click();
  await button(page, toBank).click();
  await button(page, 'پرداخت').click();
  await expect(page.getByText('کیف پول شارژ شد')).toBeVisible();
  await page.getByRole('link', { name: 'ادامه کار' }).click();
  await expect(button(page, 'ادامه با ۲ ناشر')).toBeVisible();
  await page.goto('/financial/wallet-charge');
  await expect(page.getByRole('row', { name: 'شارژ کیف پول' })).toContainText('۱۱٬۰۰۰٬۰۰۰ ریال');
});
