import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import {
  api,
  apply,
  createJob,
  newPerson,
  registerCompany,
  shortForm,
  useSession,
} from '../support/api';
import { choose, select } from '../support/job-editor';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const textbox = (within, name) => within.getByRole('textbox', { name });

test('a custom test is written, sent, graded and sorted by', async ({ page }) => {
  const employer = await registerCompany();
  const jobId = await createJob(employer, {}, shortForm);
  const person = newPerson('رها', 'راد');
  for (const each of [person, newPerson('نیما', 'بهار')]) await apply(jobId, each);
  await useSession(page, employer);
  const dialog = page.getByRole('dialog').last();
  const question = (number) => page.getByRole('group', { name: `پرسش ${number}`, exact: true });

  await test.step('the editor names what is missing, copies and reorders', async () => {
    await page.goto('/setting/create-edit-test');
    await textbox(page, 'نام آزمون').fill('فروش');
    await textbox(question('۱'), 'متن پرسش').fill('کدام درست است؟\nprint(i);');
    await expect(textbox(question('۱'), 'متن پرسش')).toHaveCSS('unicode-bidi', 'plaintext');
    await textbox(question('۱'), 'گزینه ۱').fill('نخست');
    await page.keyboard.press('Enter');
    await page.keyboard.insertText('دوم');
    await button(page, 'ذخیره').click();
    await expect(question('۱')).toContainText('پاسخ درست را مشخص کنید');
    await page.getByRole('checkbox', { name: 'گزینه ۲ درست است' }).click();
    const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 60, height: 40 } });
    await question('۱')
      .locator('input[type=file]')
      .first()
      .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
    await expect(question('۱').getByRole('img', { name: 'تصویر پرسش ۱' })).toBeVisible();

    await button(page, 'ساخت کپی از پرسش ۱').click();
    await choose(question('۲'), 'نوع پرسش', 'تشریحی');
    await textbox(question('۲'), 'بارم').fill('۳');
    await button(page, 'جابه‌جایی «پرسش ۲»').press('ArrowUp');
    await expect(select(question('۱'), 'نوع پرسش')).toHaveText('تشریحی');
    await expectAccessible(page);
    await button(page, 'پیش‌نمایش').click();
    await expect(dialog.getByRole('heading', { name: 'فروش' })).toBeVisible();
    await page.keyboard.press('Escape');
    await button(page, 'ذخیره').click();
    await expect(page.getByRole('row', { name: /فروش/ })).toContainText('۲ پرسش');
  });

  await test.step('it is sent from the resume, and answered', async () => {
    await page.goto(`/resumes?jobId=${jobId}`);
    await page.getByRole('link', { name: 'رها راد' }).click();
    await page.getByRole('tab', { name: 'آزمون‌ها' }).click();
    await button(page, 'ارسال آزمون').click();
    await select(dialog, 'آزمون').click();
    await page.getByRole('option', { name: /فروش/ }).click();
    await expect(dialog.getByRole('region', { name: 'پیش‌نمایش' })).toContainText('رها عزیز');
    await button(dialog, 'ارسال').click();
    await expect(page.getByText('آزمون در صف ارسال قرار گرفت')).toBeVisible();
    await expect(page.getByRole('list', { name: 'آزمون‌ها' })).toContainText('شروع‌نشده');
    await button(page, 'گزینه‌های «فروش»').click();
    await page.getByRole('menuitem', { name: 'تمدید مهلت' }).click();
    await expect(textbox(dialog, 'چند روز از امروز')).toHaveValue('۶');
    await button(dialog, 'انصراف').click();

    const sent = async () =>
      (await api('GET', `/api/v2/outbox?q=${person.mobile}`)).data.find(
        ({ channel }) => channel === 'sms',
      );
    await expect.poll(sent).toBeTruthy();
    const [resumeId, testId, linkId] = (await sent()).text.split('/ct/')[1].split('/');
    const path = `/api/v2/public/sittings/${linkId}`;
    await api('POST', `${path}/start`, { body: { resumeId, testId } });
    const answers = ['با گوش دادن', [1]].map((value, index) => ({ index, value }));
    await api('POST', `${path}/finish`, { body: { resumeId, testId, answers } });
  });

  await test.step('the written answer is graded, and the list follows', async () => {
    await page.reload();
    await page.getByRole('link', { name: 'تصحیح' }).click();
    await textbox(page, 'نمره').fill('۴');
    await button(page, 'ثبت نمره‌ها').click();
    await expect(textbox(page, 'نمره')).toHaveAccessibleDescription(/بارم این پرسش ۳ است/);
    await textbox(page, 'نمره').fill('۲');
    await button(page, 'ثبت نمره‌ها').click();
    await expect(page.getByRole('main')).toContainText('نمره: ۳ از ۴');
    await expectAccessible(page);
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('link').or(page.getByRole('button'))).toHaveCount(0);
    expect(await page.getByText('ذخیره شد').isVisible()).toBe(false);
    await page.emulateMedia({ media: 'screen' });
    await page.goto(`/resumes?jobId=${jobId}&sort=test&minTestScore=70`);
    await expect(page.getByRole('table').getByRole('link')).toHaveText(['رها راد']);
    await expect(page.getByRole('table')).toContainText('۷۵٪');
    await page.setViewportSize({ width: 1366, height: 768 });
    const nameCell = page.getByRole('cell', { name: /^رها راد/ });
    await expect.poll(async () => (await nameCell.boundingBox()).width).toBeGreaterThan(280);
  });
});
