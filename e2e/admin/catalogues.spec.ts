import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { createJob, registerCompany, shortForm, useSession } from '../support/api';
import { choose } from '../support/job-editor';
import { button, expectReceived, fillContact, phone, send } from '../widget/support';

const textbox = (within, name) => within.getByRole('textbox', { name });

test('a company adds a tag, a checklist and a scoring card with a competency of its own', async ({
  page,
}) => {
  await useSession(page, await registerCompany());
  const dialog = page.getByRole('dialog');

  await page.goto('/setting/tags');
  await button(page, 'برچسب جدید').click();
  await textbox(dialog, 'نام برچسب').fill('برجسته');
  await button(dialog, 'ذخیره').click();
  await expect(textbox(dialog, 'نام برچسب')).toHaveAccessibleDescription('این نام تکراری است');
  await textbox(dialog, 'نام برچسب').fill('دورکار');
  await button(dialog, 'ذخیره').click();
  await expect(page.getByRole('row', { name: /دورکار/ })).toBeVisible();

  await page.goto('/setting/create-edit-checklist');
  await textbox(page, 'نام چک‌لیست').fill('روز اول');
  await textbox(page, 'مورد ۱').fill('تحویل لپ‌تاپ');
  await page.keyboard.press('Enter');
  await page.keyboard.insertText('معرفی به تیم');
  await button(page, 'جابه‌جایی «مورد ۲»').press('ArrowUp');
  await expectAccessible(page);
  await button(page, 'ذخیره').click();
  await page.getByRole('link', { name: /ویرایش.*روز اول/ }).click();
  await expect(textbox(page, 'مورد ۱')).toHaveValue('معرفی به تیم');

  await page.goto('/setting/create-edit-scoring-card');
  await textbox(page, 'نام کارت امتیازدهی').fill('مصاحبه فروش');
  await choose(page, 'افزودن شایستگی', 'حل مسئله');
  await button(page, 'شایستگی جدید').click();
  await textbox(dialog, 'نام شایستگی').fill('مذاکره');
  await button(dialog, 'ذخیره').click();
  const negotiation = page.getByRole('group', { name: 'مذاکره' });
  await textbox(negotiation, 'وزن').fill('۰');
  await button(page, 'ذخیره').click();
  await expect(negotiation).toContainText('وزن باید دست‌کم ۱ باشد');
  await textbox(negotiation, 'وزن').fill('3');
  await expect(negotiation).toContainText('۷۵٪');
  await expectAccessible(page);
  await button(page, 'ذخیره').click();
  await expect(page.getByRole('row', { name: /مصاحبه فروش/ })).toContainText('مذاکره × ۳');
});

test('an identified link counts the candidate who comes by it', async ({ page, browser }) => {
  const senior = await registerCompany();
  await createJob(senior, { title: 'انباردار' }, shortForm);
  await useSession(page, senior);
  await page.goto('/setting/linked-id');
  await button(page, 'لینک جدید').click();
  const dialog = page.getByRole('dialog');
  await textbox(dialog, 'نام لینک').fill('پوستر نمایشگاه');
  await choose(dialog, 'فرصت شغلی', 'انباردار');
  await button(dialog, 'ذخیره').click();

  await button(page, 'کد QR').click();
  const downloading = page.waitForEvent('download');
  await button(dialog, 'دانلود کد QR').click();
  expect((await downloading).suggestedFilename()).toMatch(/\.png$/);
  await expectAccessible(page);

  const candidate = await (await browser.newContext(phone)).newPage();
  await candidate.goto(await dialog.getByText('/jobOpportunity').innerText());
  await candidate.getByRole('button', { name: 'ارسال رزومه' }).first().click();
  await fillContact(candidate);
  await send(candidate);
  await expectReceived(candidate);
  await candidate.context().close();

  await page.reload();
  await expect(page.getByRole('row', { name: /پوستر نمایشگاه/ }).getByRole('cell')).toContainText([
    'انباردار',
    '۱',
    '۱',
    '۱۰۰٪',
  ]);
});
