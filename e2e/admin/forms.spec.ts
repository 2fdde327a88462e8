import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { createJob, registerCompany, useSession } from '../support/api';
import { choose, dragRow, editorStep, fillMinimalJob, publishJob } from '../support/job-editor';
import { fillContact, send } from '../widget/support';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const textbox = (within, name) => within.getByRole('textbox', { name });
const group = (page, name) => page.getByRole('group', { name, exact: true });
const row = (page, name) =>
  page.getByRole('row').filter({ has: page.getByText(name, { exact: true }) });
const handle = (page, name) => button(page, `جابه‌جایی «${name}»`);

async function signIn(page) {
  const employer = await registerCompany();
  await useSession(page, employer);
  return employer;
}

function setMode(page, name, mode) {
  return page
    .getByRole('radiogroup', { name, exact: true })
    .getByRole('radio', { name: mode })
    .click();
}

async function addQuestion(page, type, label) {
  await button(page, 'افزودن پرسش').click();
  await page.getByRole('menuitem', { name: type, exact: true }).click();
  await expect(page.getByPlaceholder('متن پرسش را بنویسید').last()).toBeFocused();
  await page.keyboard.insertText(label);
}

/** The paths that the page posts to from now on. */
function watchPosts(page) {
  const paths = [];
  page.on('request', (request) => {
    if (request.method() === 'POST') paths.push(new URL(request.url()).pathname);
  });
  return paths;
}

test('a form is built beside its live preview, and replaces the one in use', async ({ page }) => {
  const employer = await signIn(page);
  const jobId = await createJob(employer);
  await page.goto('/setting/form');
  await page.getByRole('link', { name: 'فرم جدید' }).click();
  const preview = page.getByRole('region', { name: 'پیش‌نمایش' });
  await textbox(page, 'نام فرم').fill('فرم فنی');
  await expect(page.getByRole('radiogroup', { name: 'شماره موبایل' })).toHaveCount(0);
  await setMode(page, 'فایل رزومه', 'خاموش');
  await setMode(page, 'کد ملی', 'اختیاری');
  await handle(page, 'ایمیل').press('ArrowUp');
  await page.keyboard.press('ArrowUp');
  await dragRow(page, 'نام', 'شماره موبایل');
  await expect(preview.locator('label')).toHaveText([
    /^ایمیل/,
    'نام خانوادگی',
    'شماره موبایل',
    'نام',
    /^کد ملی/,
  ]);

  for (const type of ['متن کوتاه', 'متن بلند', 'عدد', 'تاریخ', 'فایل'])
    await addQuestion(page, type, `پاسخ ${type}`);
  await addQuestion(page, 'چندانتخابی', 'شیفت');
  const shift = group(page, 'شیفت').first();
  await choose(shift, 'نوع پاسخ', 'تک‌انتخابی');
  await shift.getByRole('switch').click();
  await textbox(shift, 'گزینه ۱').fill('صبح');
  await textbox(shift, 'گزینه ۲').fill('شب');
  await page.keyboard.press('Enter');
  await page.keyboard.type('صبح');
  await handle(page, 'شیفت').press('ArrowUp');
  await button(page, 'ذخیره').click();
  await expect(textbox(shift, 'گزینه ۳')).toBeFocused();
  await expect(shift).toContainText('این مورد تکراری است');
  await expectAccessible(page);
  await button(shift, 'حذف گزینه ۱').click();
  await expect(shift).not.toContainText('این مورد تکراری است');

  const posts = watchPosts(page);
  await fillContact(preview);
  await button(preview, 'ادامه').click();
  await expect(preview.getByRole('alert')).toContainText('شیفت');
  await preview.getByRole('radio', { name: 'شب' }).check();
  await send(preview);
  await expect(preview).toContainText('چیزی ارسال نشد');
  expect(posts).toEqual([]);
  expect(
    await page.evaluate(() => JSON.stringify({ ...sessionStorage, ...localStorage })),
  ).not.toContain('صدرنشین');

  await button(page, 'ذخیره').click();
  await button(page, 'حذف فرم سریع').click();
  await expect(page.getByRole('dialog')).toContainText('۱ فرصت شغلی از این فرم استفاده می‌کند');
  await choose(page, 'فرم جایگزین', 'فرم فنی');
  await button(page, 'جایگزینی و حذف').click();
  await expect(row(page, 'فرم فنی')).toContainText('پیش‌فرض');
  await expect(row(page, 'فرم سریع')).toHaveCount(0);
  await expectAccessible(page);
  const { form } = await employer.call('GET', `/api/v2/public/jobs/${jobId}`);
  expect(form.fields.filter(({ mode }) => mode !== 'off').map(({ key }) => key)).toEqual([
    'email',
    'lastName',
    'mobile',
    'firstName',
    'nationalIdCode',
  ]);
  expect(form.customFields.map(({ type }) => type)).toEqual([
    'text',
    'longText',
    'number',
    'date',
    'single',
    'file',
  ]);
  expect(form.customFields[4]).toMatchObject({ required: true, options: ['شب', 'صبح'] });

  await page.getByRole('link', { name: 'کپی فرم فنی' }).click();
  await button(page, 'ذخیره').click();
  await button(page, 'حذف فرم فنی (کپی)').click();
  await button(page, 'بله، حذف شود').click();
  await expect(page.getByRole('alertdialog')).toBeHidden();
  await expect(row(page, 'فرم فنی (کپی)')).toHaveCount(0);
});

test('a step template is made, starts a job, and is deleted without touching it', async ({
  page,
}) => {
  const employer = await signIn(page);
  await page.goto('/setting/steps');
  await page.getByRole('link', { name: 'الگوی جدید' }).click();
  await textbox(page, 'نام الگو').fill('استخدام کارگاه');
  await button(page, 'افزودن مرحله').click();
  await button(page, 'ذخیره').click();
  await expect(textbox(group(page, 'مرحله ۲'), 'نام مرحله')).toBeFocused();
  await page.keyboard.type('کار آزمایشی');
  await choose(group(page, 'کار آزمایشی'), 'نوع مرحله', 'آزمون');
  await expectAccessible(page);
  await button(page, 'ذخیره').click();
  await page.getByRole('link', { name: 'ویرایش استخدام کارگاه' }).click();
  await handle(page, 'کار آزمایشی').press('ArrowUp');
  await button(page, 'ذخیره').click();
  await expect(row(page, 'استخدام کارگاه').getByRole('listitem')).toHaveText([
    'کار آزمایشی',
    'جدید',
    'استخدام‌شده',
  ]);

  await page.goto('/jobs/create');
  await fillMinimalJob(page, 'جوشکار');
  await editorStep(page, 'مراحل استخدام').click();
  await button(page, 'شروع از یک الگو').click();
  await page.getByRole('menuitem', { name: 'استخدام کارگاه' }).click();
  const jobId = await publishJob(page);

  await page.goto('/setting/steps');
  await expect(button(page, 'حذف فرایند استاندارد')).toBeDisabled();
  await button(page, 'حذف استخدام کارگاه').click();
  await button(page, 'بله، حذف شود').click();
  await expect(page.getByRole('alertdialog')).toBeHidden();
  await expect(row(page, 'استخدام کارگاه')).toHaveCount(0);
  const { steps } = await employer.call('GET', `/api/v2/jobs/${jobId}`);
  expect(steps.map(({ kind }) => kind)).toEqual(['test', 'new', 'hired']);
});

test('the embed preview counts no visit, and names Tehran once in English', async ({ page }) => {
  const employer = await signIn(page);
  const jobId = await createJob(employer, { provinceId: 8, cityId: 394 });
  const posts = watchPosts(page);
  await page.goto(`/setting/integration?jobId=${jobId}`);
  const preview = page.getByRole('region', { name: 'پیش‌نمایش' });
  await expect(preview.getByText('تهران', { exact: true })).toBeVisible();
  await page.getByRole('radio', { name: 'English' }).click();
  await expect(preview.getByText('Tehran', { exact: true })).toBeVisible();
  expect(posts).not.toContain('/api/insertVisit');
});
