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
const sentTo = async ({ mobile }) => (await api('GET', `/api/v2/outbox?q=${mobile}`)).data;

test('a welcome leads to a withdrawal, a group is messaged, and a rejection is held back', async ({
  page,
}) => {
  const employer = await registerCompany();
  const jobId = await createJob(employer, {}, shortForm);
  const [leaver, stayer] = [newPerson('رها', 'راد'), newPerson('نیما', 'بهار')];
  const dialog = page.getByRole('dialog').last();
  await useSession(page, employer);

  await test.step('the welcome pattern is written beside its cost', async () => {
    await page.goto('/setting/message-pattern');
    await button(page, 'الگوی جدید').click();
    await dialog.getByRole('textbox', { name: 'نام الگو' }).fill('سلام');
    await select(dialog, 'نوع').click();
    await page.getByRole('option', { name: 'خوش‌آمد' }).click();
    await dialog.getByRole('textbox', { name: 'متن پیام' }).fill('پیگیری: ');
    await button(dialog, 'لینک پیگیری').click();
    await expect(dialog.getByRole('figure')).toContainText('۱ بخش پیامک، حدود ۲٬۰۰۰ ریال');
    await expectAccessible(page);
    await button(dialog, 'ذخیره').click();
    await expect(page.getByRole('row', { name: /سلام/ })).toContainText('خوش‌آمد');
    for (const person of [leaver, stayer]) await apply(jobId, { ...person, email: undefined });
  });

  await test.step('a group is told, with the total shown first', async () => {
    await page.goto(`/resumes?jobId=${jobId}`);
    for (const name of ['رها راد', 'نیما بهار']) {
      await page.getByRole('checkbox', { name: `انتخاب ${name}` }).click();
    }
    await button(page.getByRole('region', { name: 'رزومه‌های انتخاب‌شده' }), 'پیام').click();
    await button(dialog, 'ارسال').click();
    await expect(select(dialog, 'الگوی پیام')).toHaveAttribute('aria-invalid', 'true');
    await dialog.getByRole('radio', { name: 'متن دلخواه' }).click();
    await dialog.getByRole('textbox', { name: 'متن پیام' }).fill('{firstName}، فردا تعطیل است');
    await expect(dialog.getByRole('region', { name: 'پیش‌نمایش' })).toContainText(
      /۴٬۰۰۰ ریال.*۲ گیرنده/,
    );
    await button(dialog, 'ارسال').click();
    await expect.poll(async () => (await sentTo(stayer))[0]?.text).toBe('نیما، فردا تعطیل است');
  });

  await test.step('a delayed rejection can still be cancelled', async () => {
    await page.getByRole('link', { name: 'نیما بهار' }).click();
    await page.getByRole('tab', { name: 'پیام‌ها' }).click();
    await button(page, 'رد کردن').click();
    await select(dialog, 'دلایل رد').click();
    await page.getByRole('option').first().click();
    await page.keyboard.press('Escape');
    await select(dialog, 'پیام به متقاضی').click();
    await page.getByRole('option', { name: 'تشکر و پاسخ منفی' }).click();
    await choose(dialog, 'زمان ارسال', 'پس از یک ساعت');
    await expect(dialog).toContainText('نیما عزیز');
    await button(dialog, 'رد و بایگانی').click();
    const latest = page.getByRole('list', { name: 'پیام‌ها' }).getByRole('listitem').first();
    await expect(latest).toContainText('زمان‌بندی‌شده');
    await expectAccessible(page);
    await button(latest, 'لغو ارسال').click();
    await expect(latest).toContainText('لغوشده');
  });

  await test.step('a job that hired nobody is closed, and whoever is left is answered', async () => {
    const otherId = await createJob(employer, { title: 'حسابدار' }, shortForm);
    const left = newPerson('لاله', 'صدر');
    await apply(otherId, left);
    await page.goto(`/jobs/pipeline?jobId=${otherId}`);
    await button(page, 'گزینه‌های دیگر این فرصت شغلی').click();
    await page.getByRole('menuitem', { name: 'بستن فرصت شغلی' }).click();
    await select(dialog, 'دلایل رد').click();
    await page.getByRole('option').first().click();
    await page.keyboard.press('Escape');
    await choose(dialog, 'زمان ارسال', 'بی‌درنگ');
    await button(dialog, 'بستن فرصت شغلی').click();
    await expect.poll(async () => (await sentTo(left))[0]?.text).toContain('امکان همکاری');
  });

  await test.step('on a phone, the candidate follows the link and withdraws', async () => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto((await sentTo(leaver)).at(-1).text.split(' ')[1]);
    await expect(page.getByRole('main')).toContainText('دریافت شد');
    await expectAccessible(page);
    await button(page, 'انصراف از درخواست').click();
    await button(page.getByRole('alertdialog'), 'بله، انصراف می‌دهم').click();
    await expect(page.getByRole('main')).toContainText('انصراف داده‌اید');
  });
});

test('a senior user chooses notices, makes and revokes a key, and reads a webhook log', async ({
  page,
}) => {
  await useSession(page, await registerCompany());
  const dialog = page.getByRole('dialog').last();

  await page.goto('/setting/notification');
  const bySms = page.getByRole('checkbox', { name: 'پیامک: در یادداشتی از من نام می‌برند' });
  await Promise.all([page.waitForResponse(/choices\/mentioned/), bySms.click()]);
  await page.reload();
  await expect(bySms).toBeChecked();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'کلیدهای API' }).click();
  await button(page, 'کلید جدید').click();
  await dialog.getByRole('textbox', { name: 'نام کلید' }).fill('گزارش');
  await dialog.getByRole('checkbox', { name: 'دیدن فرصت‌های شغلی' }).click();
  await button(dialog, 'ساخت کلید').click();
  const token = await dialog.getByText(/^jazb_/).innerText();
  expect((await api('GET', '/api/v2/jobs', { token })).data).toEqual([]);
  await button(dialog, 'کپی کردم').click();
  await button(page, 'ابطال «گزارش»').click();
  await page
    .getByRole('alertdialog')
    .getByRole('button', { name: /باطل|ابطال|لغو/ })
    .click();
  await expect(page.getByText('هنوز کلیدی ندارید')).toBeVisible();
  await expect(api('GET', '/api/v2/jobs', { token })).rejects.toThrow('401');

  await page.getByRole('link', { name: 'وب‌هوک‌ها' }).click();
  await button(page, 'وب‌هوک جدید').click();
  const ownAddress = `${process.env.JAZB_URL.replace('127.0.0.1', 'localhost')}/healthz`;
  await dialog.getByRole('textbox', { name: /API/ }).fill(ownAddress);
  await button(dialog, 'ذخیره').click();
  await button(page, 'ارسال آزمایشی').click();
  await page.getByText('نشانی در یک شبکه خصوصی است').click();
  await expect(dialog).toContainText('"type": "ping"');
  await expectAccessible(page);
});
