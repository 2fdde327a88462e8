import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import {
  api,
  createJob,
  fillWallet,
  newPerson,
  registerCompany,
  resumePdf,
  shortForm,
} from '../support/api';

test.use({ viewport: { width: 360, height: 740 } });

async function codeSentTo(mobile, about) {
  const find = async () =>
    (await api('GET', `/api/v2/outbox?q=${mobile}`)).data.find(({ text }) => text.includes(about));
  await expect.poll(find).toBeTruthy();
  return /\d{6}/.exec((await find()).text)[0];
}

async function fillPassword(page, password) {
  await page.getByLabel(/^رمز عبور( جدید)?$/).fill(password);
  await page.getByLabel('تکرار رمز عبور').fill(password);
}

const button = (within, name) => within.getByRole('button', { name, exact: true });

test('from an ad, a candidate registers with their PDF, applies in one step, and withdraws', async ({
  page,
}) => {
  const employer = await registerCompany();
  const customFields = [
    { key: 'q_start', label: 'زمان شروع', type: 'text', required: true, options: [] },
  ];
  const fields = [...shortForm.fields, { key: 'file', mode: 'required' }];
  const jobId = await createJob(employer, {}, { fields, customFields });
  await fillWallet(employer);
  await employer.call('POST', '/api/v2/publications', { jobId, publisherIds: [1] });
  const { mobile, password } = newPerson();
  const adPath = `/job/job-ad/${jobId}/1?apply=1`;

  await page.goto(adPath);
  await expect(page.getByLabel('شماره موبایل')).toBeVisible();
  await page.getByRole('link', { name: 'وارد شوید یا ثبت‌نام کنید' }).click();
  await page.getByRole('link', { name: 'ثبت‌نام کنید', exact: true }).click();
  await page.getByLabel(/^شماره موبایل/).fill(mobile);
  await page.locator('input[type=file]').setInputFiles(resumePdf);
  await expect(page.getByLabel('نام خانوادگی')).toHaveValue('صدرنشین');
  await expect(page.getByLabel('شماره موبایل')).toHaveValue(mobile);
  await expectAccessible(page);
  await button(page, 'ادامه').click();

  // A phone may reload the page while its owner reads the SMS.
  await expect(page.getByLabel('کد تأیید', { exact: true })).toBeVisible();
  await page.reload();
  await page.getByLabel('کد تأیید', { exact: true }).fill(await codeSentTo(mobile, 'ثبت‌نام'));
  await fillPassword(page, password);
  await button(page, 'ساخت حساب').click();

  await button(page, 'پیش‌نمایش').click();
  await expect(page.getByRole('dialog')).toContainText('لاله صدرنشین');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('textbox')).toHaveCount(1);
  await page.getByLabel('زمان شروع').fill('هفته آینده');
  await button(page, 'ارسال رزومه').click();
  await expect(page.getByText('رزومه شما دریافت شد')).toBeVisible();
  const sent = async () => (await employer.call('GET', `/api/v2/resumes?jobId=${jobId}`)).data;
  expect(await sent()).toMatchObject([{ lastName: 'صدرنشین', mobile, hasFile: true }]);

  await page.reload();
  await expect(page.getByText('پیش‌تر برای این فرصت شغلی رزومه فرستاده‌اید')).toBeVisible();
  await page.goto(`/job/job-ad/${jobId}/1`);
  await page.getByRole('link', { name: 'فرستاده‌اید؛ دیدن وضعیت' }).click();
  await button(page, 'انصراف از درخواست').click();
  await page.getByRole('alertdialog').getByRole('button', { name: /^بله/ }).click();
  await expect(page.getByText('اگر نظرتان عوض شد')).toBeVisible();
  expect(await sent()).toMatchObject([{ stepId: 1 }]);
});

test('a job seeker recovers their password, edits in two tabs, and deletes the account', async ({
  page,
  context,
}) => {
  const { mobile: username, password } = newPerson();
  await api('POST', '/api/v2/jobseeker/register/code', { body: { username } });
  const code = await codeSentTo(username, 'ثبت‌نام');
  await api('POST', '/api/v2/jobseeker/register', { body: { username, code, password } });

  await page.goto('/jobseeker/resume?edit=skills');
  await page.getByRole('link', { name: /فراموش/ }).click();
  await expect(page.getByRole('heading', { name: 'بازیابی رمز عبور' })).toBeVisible();
  await page.getByLabel('ایمیل یا شماره موبایل').fill(username);
  await button(page, 'ارسال کد').click();
  await page.getByLabel('کد تأیید').fill(await codeSentTo(username, 'بازیابی'));
  await button(page, 'ادامه').click();
  await fillPassword(page, 'a-new-one');
  await button(page, 'ذخیره و ورود').click();

  const skill = (tab) => tab.getByRole('dialog').getByRole('textbox');
  await skill(page).fill('حسابداری');
  const other = await context.newPage();
  await other.goto('/jobseeker/resume?edit=skills');
  await skill(other).fill('انبارداری');
  await button(other, 'ذخیره').click();
  await expect(other.getByRole('region', { name: 'مهارت‌ها' })).toContainText('انبارداری');
  await other.close();
  await skill(page).press('Enter');
  await expect(page.getByRole('dialog')).toContainText('انبارداری');
  await button(page, 'آنچه اینجا نوشته‌ام').click();
  await button(page, 'ذخیره').click();

  await expect(page.getByRole('dialog')).toBeHidden();
  await page.locator('input[type=file]').setInputFiles(resumePdf);
  await button(page, 'افزودن به رزومه').click();
  await expect(
    page.getByRole('region', { name: 'مهارت‌ها' }).getByRole('listitem').first(),
  ).toHaveText('حسابداری');
  await expect(page.getByRole('main')).toContainText('لاله صدرنشین');
  await expectAccessible(page);
  const download = page.waitForEvent('download');
  await button(page, 'JSON Resume').click();
  expect((await download).suggestedFilename()).toBe('resume.json');

  await page.getByRole('link', { name: 'حساب', exact: true }).click();
  await button(page, 'حذف').click();
  await page.getByLabel('رمز عبور فعلی').fill('a-new-one');
  await button(page, 'حذف حساب').click();
  await expect(page).toHaveURL(/\/job$/);
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('jobseeker'))),
  ).toEqual([]);
});
