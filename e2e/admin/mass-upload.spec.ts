import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { createJob, registerCompany, resumePdf, useSession } from '../support/api';
import { expectPdfDrawn } from '../support/board';

const samples = new URL(
  '../../packages/server/src/platform/reading/fixtures/producers/',
  import.meta.url,
);
const file = (name) => ({
  name,
  mimeType: 'application/pdf',
  buffer: readFileSync(new URL(name, samples)),
});

test('a recruiter uploads resumes, mends one beside its file, submits, and adds one by hand', async ({
  page,
}) => {
  const employer = await registerCompany();
  const jobId = await createJob(employer);
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const rows = page.getByRole('list', { name: 'فایل‌های بارگذاری‌شده' }).getByRole('button');
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  await useSession(page, employer);
  await page.goto(`/resumes/mass-upload?jobId=${jobId}`);

  await page.getByLabel('فایل‌های رزومه').setInputFiles(file('chromium-single.pdf'));
  await expect(rows).toContainText(['نگار فرهمندی']);
  await press('بارگذاری تازه');
  await press('حذف و شروع دوباره');
  await page
    .getByLabel('فایل‌های رزومه')
    .setInputFiles(['chromium-two-column.pdf', 'scanned.pdf', 'docx-split-runs.docx'].map(file));
  await expect(page.getByText('۱ فایل اضافه نشد')).toBeVisible();
  await expect(rows.filter({ hasText: 'میلاد کاویان‌پور' })).toContainText('آماده');
  await rows.filter({ hasText: 'خوانده نشد' }).click();
  await expect(rows).toHaveCount(2);
  await expectPdfDrawn(page);
  await expectAccessible(page);

  await field('نام').fill('سارا');
  await field('نام خانوادگی').fill('کریمی');
  await field('شماره موبایل').fill('۰۹۱۲ ۰۰۰ ۱۱۲۲');
  await press('ثبت نهایی رزومه‌ها');
  await expect(page.getByRole('alertdialog')).toContainText('۱ فایل هنوز آماده نیست');
  await page.reload();
  await expect(field('شماره موبایل')).toHaveValue('09120001122');
  await field('ایمیل').fill('sara@example.com');
  await press('ثبت نهایی رزومه‌ها');
  await expect(page).toHaveURL(`/jobs/pipeline?jobId=${jobId}`);
  await expect(page.getByRole('link', { name: 'سارا کریمی' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'میلاد کاویان‌پور' })).toBeVisible();

  await page.goto(`/resumes/mass-upload?jobId=${jobId}`);
  await press('افزودن دستی یک رزومه');
  await field('ایمیل').fill('typed@example.com');
  await page.getByRole('dialog').getByLabel('فایل رزومه').setInputFiles(resumePdf);
  await expect(field('شماره موبایل')).toHaveValue('09190007352');
  await expect(field('ایمیل')).toHaveValue('typed@example.com');
  await press('افزودن');
  await expect(page.getByRole('heading', { name: 'لاله صدرنشین' })).toBeVisible();
});
