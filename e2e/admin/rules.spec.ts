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
import { card, column } from '../support/board';
import { choose, select } from '../support/job-editor';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const question = { key: 'q_years001', label: 'سابقه', type: 'number', required: true, options: [] };

test('a rule and a template are written, act on an application, and show what they did', async ({
  page,
}) => {
  const employer = await registerCompany();
  const jobId = await createJob(employer, {}, { ...shortForm, customFields: [question] });
  const applyWith = (person, years) => apply(jobId, { ...person, [question.key]: years });
  await applyWith(newPerson('رها', 'راد'), 7);
  await applyWith(newPerson('نیما', 'بهار'), 1);
  const preview = page.getByRole('region', { name: 'پیش‌نمایش' });
  await useSession(page, employer);

  async function addAction(name, option) {
    await button(page, 'افزودن اقدام').click();
    await page.getByRole('menuitem', { name }).click();
    await page.getByRole('group', { name }).getByRole('combobox').click();
    await page.getByRole('option', { name: option }).click();
  }

  await test.step('the rule is read back as a sentence, and tried on the resumes so far', async () => {
    await page.goto(`/jobs/pipeline?jobId=${jobId}`);
    await page.getByRole('link', { name: 'قانون‌های مرحله' }).click();
    await page.getByRole('link', { name: 'افزودن قانون' }).first().click();
    await page.getByRole('textbox', { name: 'نام قانون' }).fill('باسابقه‌ها');
    await button(page, 'افزودن شرط').click();
    await page.getByRole('option', { name: 'سابقه' }).click();
    await page.getByRole('textbox', { name: 'از', exact: true }).fill('۵');
    await page.keyboard.press('Enter');
    await expect(preview.getByRole('listitem')).toHaveText([/رها راد/]);
    const noAction = page.getByText('یک گزینه');
    await expect(noAction).toBeHidden();
    await button(page, 'ذخیره').click();
    await expect(noAction).toBeVisible();

    await addAction('انتقال به مرحله دیگر', 'مصاحبه');
    await addAction('پیوست چک‌لیست', 'مدارک استخدام');
    await expect(preview).toContainText(
      'وقتی رزومه‌ای از متقاضی رسید، اگر پاسخ «سابقه» دست‌کم ۵ باشد، چک‌لیست «مدارک استخدام» پیوست شود و رزومه به مرحله «مصاحبه» برود.',
    );
    await expectAccessible(page);
    await button(page, 'ذخیره').click();
    await expect(column(page, 'رزومه‌های جدید')).toContainText('هنوز اجرا نشده است');
  });

  await test.step('on a phone, a template is written and applied', async () => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto('/setting/rules');
    await page.getByRole('link', { name: 'الگوی قانون جدید' }).click();
    await page.getByRole('textbox', { name: 'نام قانون' }).fill('خبر مصاحبه');
    await choose(page, 'رویداد', 'ورود رزومه به مرحله');
    await choose(page, 'مرحله', 'مصاحبه');
    await button(page, 'افزودن اقدام').click();
    await page.getByRole('menuitem', { name: 'ارسال پیام به متقاضی' }).click();
    await button(page, 'ذخیره').click();
    await expect(select(page, 'الگوی پیام')).toHaveAttribute('aria-invalid', 'true');
    await select(page, 'الگوی پیام').click();
    await page.getByRole('option').first().click();
    await button(page, 'ذخیره').click();
    await button(page, 'اعمال روی فرصت‌های شغلی').click();
    const dialog = page.getByRole('dialog', { name: /خبر مصاحبه/ });
    await select(dialog, 'فرصت‌های شغلی').click();
    await page.getByRole('option', { name: 'کارشناس فروش' }).click();
    await page.keyboard.press('Escape');
    await button(dialog, 'اعمال روی فرصت‌های شغلی').click();
    await expect(page.getByRole('main')).toContainText('در ۱ فرصت شغلی به کار رفته است');
    await expectAccessible(page);
    await page.setViewportSize({ width: 1280, height: 800 });
  });

  await test.step('an application passes through both', async () => {
    const person = newPerson('لاله', 'صدر');
    await applyWith(person, 6);
    const sent = async () => (await api('GET', `/api/v2/outbox?q=${person.mobile}`)).data;
    await expect
      .poll(async () => (await sent()).some(({ channel }) => channel === 'sms'))
      .toBe(true);
    await page.goto(`/jobs/pipeline?jobId=${jobId}`);
    await expect(card(column(page, 'رزومه‌های جدید'), 'رها راد')).toBeVisible();
    await card(column(page, 'مصاحبه'), 'لاله صدر').click();
    await page.getByRole('tab', { name: 'تاریخچه' }).click();
    await expect(page.getByRole('tabpanel')).toContainText(/قانون «خبر مصاحبه».*قانون «باسابقه‌ها»/);
    await page.getByRole('tab', { name: 'پیگیری' }).click();
    await expect(page.getByRole('tabpanel')).toContainText(/مدارک استخدام\s*پیوست‌شده/);
    await page.keyboard.press('Escape');
  });

  await test.step('the board leads to the rule, which is marked once its checklist is gone', async () => {
    const { data } = await employer.call('GET', '/api/v2/checklists');
    await employer.call('DELETE', `/api/v2/checklists/${data[1].id}`);
    await column(page, 'رزومه‌های جدید').getByRole('link', { name: '۱ قانون' }).click();
    const rule = page.getByRole('listitem').filter({ hasText: 'باسابقه‌ها' });
    await expect(rule).toContainText(/پیوست چک‌لیست: .*حذف شده است.*۱ بار اجرا شده است/);
    await rule.getByRole('switch').click();
    await expect(rule).toContainText('خاموش');
    await expectAccessible(page);
  });
});
