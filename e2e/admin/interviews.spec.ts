import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import {
  apply,
  createJob,
  newPerson,
  registerCompany,
  shortForm,
  useSession,
} from '../support/api';
import { button } from '../widget/support';

// Neither browser is in Tehran, whose times both must show.
test.use({ timezoneId: 'America/Los_Angeles' });

test('a candidate picks a time on a phone, and the day is then moved', async ({
  page,
  browser,
}) => {
  const employer = await registerCompany();
  const jobId = await createJob(employer, {}, shortForm);
  await apply(jobId, newPerson('نیما', 'رادمنش'));
  await apply(jobId, newPerson('لاله', 'صدر'));
  const [, nima] = (await employer.call('GET', `/api/v2/resumes?jobId=${jobId}`)).data;
  await useSession(page, employer);
  const dialog = (name) => page.getByRole('dialog', { name });
  const field = (name) => page.getByRole('textbox', { name });

  await page.goto(`/resumes/detail?resumeId=${nima.id}&tab=interviews`);
  await button(page, 'انتخاب زمان با متقاضی').click();
  await field('روز اول').fill('۱۴۱۹/۰۱/۲۲');
  await field('روز آخر').fill('۱۴۱۹/۰۱/۲۵');
  await field('محل').fill('ونک، پلاک ۱۲');
  await expect(page.getByText('۱۴ زمان آزاد در ۲ روز')).toBeVisible();
  await button(page, 'ارسال لینک').click();
  await expect(button(page, 'متوجه شدم')).toBeVisible();
  const url = await page.getByText(/\/i\/[\w-]{22}$/).textContent();

  const phoneBrowser = await browser.newContext({
    viewport: { width: 360, height: 740 },
    timezoneId: 'Asia/Tokyo',
  });
  const phone = await phoneBrowser.newPage();
  await phone.goto(url);
  await phone.getByRole('radio', { name: '۱۰:۰۰' }).check();
  await expectAccessible(phone);

  // A recruiter takes that hour while the candidate is still deciding.
  await page.goto('/task/interview');
  await button(page, 'مصاحبه جدید').click();
  await page.getByRole('option', { name: /لاله صدر/ }).click();
  await button(page.getByRole('tabpanel', { name: 'مصاحبه' }), 'تعیین مصاحبه').click();
  await dialog('تعیین مصاحبه').getByRole('textbox').first().fill('۱۴۱۹/۰۱/۲۲');
  await dialog('تعیین مصاحبه').getByRole('textbox').nth(1).fill('۱۰:۰۰');
  await field('لینک جلسه آنلاین').fill('meet.example.com/room');
  await expect(page.getByRole('region', { name: 'پیش‌نمایش' })).toContainText(
    /ریال.*meet\.example\.com/s,
  );
  await button(page, 'ذخیره').click();
  await expect(button(page, 'مصاحبه: ۲۲ فروردین ۱۴۱۹، ۱۰:۰۰')).toBeVisible();
  await button(page, 'انتقال به «مصاحبه»').click();
  await expect(button(page, 'انتقال به «پیشنهاد همکاری»')).toBeVisible();

  const confirm = phone.getByRole('button', { name: /^تأیید/ });
  await confirm.click();
  await expect(phone.getByText('این زمان دیگر آزاد نیست')).toBeVisible();
  await expect(phone.getByRole('radio', { name: '۱۰:۰۰' })).toBeHidden();
  await phone.getByRole('radio', { name: '۱۱:۰۰' }).check();
  await confirm.click();
  await expect(phone.getByText('ساعت ۱۱:۰۰ به وقت تهران')).toBeVisible();

  await page.goto('/task/interview?date=2040-04-10');
  await page.getByRole('link', { name: /لاله صدر – ۱۰:۰۰ تا ۱۱:۰۰/ }).click();
  await button(page, 'تغییر مصاحبه').click();
  await dialog('تغییر مصاحبه').getByRole('textbox').nth(1).fill('۱۱:۳۰');
  await field('محل').focus();
  await expect(page.getByText('با مصاحبه دیگری تداخل دارد')).toBeVisible();
  await button(page, 'انصراف').click();
  await dialog(/لاله صدر/)
    .getByRole('button', { name: 'بستن' })
    .click();

  await button(page, 'جابه‌جایی یک روز').click();
  await field('روز جدید').fill('۱۴۱۹/۰۱/۲۳');
  await page.getByRole('checkbox', { name: /لاله صدر/ }).uncheck();
  await button(page, 'جابه‌جایی و اطلاع به همه').click();
  await dialog('۱ مصاحبه جابه‌جا شد').getByRole('button', { name: 'متوجه شدم' }).click();
  const day = (name) => page.getByRole('region', { name });
  await expect(day('چهارشنبه ۲۳ فروردین ۱۴۱۹')).toContainText('نیما رادمنش');
  await expect(day('سه‌شنبه ۲۲ فروردین ۱۴۱۹')).toContainText(/تعطیلی دفتر.*لاله صدر/);
  await page.getByRole('radio', { name: 'ماه' }).click();
  await expect(page.getByRole('link', { name: /۱۳ فروردین ۱۴۱۹ – روز طبیعت/ })).toBeVisible();
  await expectAccessible(page);

  await page.goto('/task/interview?date=2040-04-10');
  await page.getByRole('link', { name: /لاله صدر/ }).click();
  await button(page, 'رد کردن').click();
  await expect(page.getByText('این متقاضی ۲۲ فروردین ۱۴۱۹، ۱۰:۰۰ مصاحبه دارد')).toBeVisible();
  await page.getByRole('combobox', { name: /دلایل رد/ }).click();
  await page.getByRole('option').first().click();
  await page.keyboard.press('Escape');
  await button(page, 'رد و بایگانی').click();
  await expect(page.getByText('رزومه رد شده', { exact: true })).toBeVisible();

  await phone.reload();
  await expect(phone.getByText('چهارشنبه ۲۳ فروردین ۱۴۱۹')).toBeVisible();
  await button(phone, 'لغو مصاحبه').click();
  await button(phone.getByRole('alertdialog'), 'لغو مصاحبه').click();
  await expect(phone.getByText('می‌توانید زمان دیگری انتخاب کنید')).toBeVisible();
  await phoneBrowser.close();
});

test('on a phone, a refusal at the end of a long form comes into view and stays', async ({
  page,
}) => {
  const employer = await registerCompany();
  await apply(await createJob(employer, {}, shortForm), newPerson());
  const [{ id }] = (await employer.call('GET', '/api/v2/resumes')).data;
  await useSession(page, employer);
  await page.setViewportSize({ width: 360, height: 600 });
  let sendPreview = () => {};
  const isRefused = new Promise((resolve) => {
    sendPreview = resolve;
  });
  await page.route('**/message-preview', (route) => isRefused.then(() => route.continue()));
  await page.goto(`/resumes/detail?resumeId=${id}`);
  await button(page, 'تعیین مصاحبه').click();
  const dialog = page.getByRole('dialog', { name: 'تعیین مصاحبه' });
  await dialog.getByRole('textbox', { name: 'محل' }).fill('ونک');
  await dialog.getByRole('textbox').first().fill('۱۴۱۹/۰۱/۲۲');
  await dialog.getByRole('textbox').nth(1).fill('۱۰:۰۰');

  await page.route('**/interviews', (route) => route.abort());
  await button(dialog, 'ذخیره').click();
  await expect(dialog.getByRole('alert')).toBeInViewport({ ratio: 0.9 });

  sendPreview();
  await expect(dialog.getByRole('region', { name: 'پیش‌نمایش' })).toContainText('ونک');
  await expect(dialog.getByRole('alert')).toBeInViewport({ ratio: 0.9 });
});
