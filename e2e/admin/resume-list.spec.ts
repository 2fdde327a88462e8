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
import { card, column, dragCard, rejectFor, scrollUntil } from '../support/board';

const [fresh, review, interview, hired] = ['رزومه‌های جدید', 'بررسی اولیه', 'مصاحبه', 'استخدام‌شده'];
const button = (within, name) => within.getByRole('button', { name, exact: true });
const option = (page, name) => page.getByRole('option', { name });
const box = (page, name) => page.getByRole('checkbox', { name: `انتخاب ${name}`, exact: true });
const bar = (page) => page.getByRole('region', { name: 'رزومه‌های انتخاب‌شده' });
const names = (within) => within.getByRole('listitem').getByRole('link');
/** A key of a Persian layout. */
const pressKey = (target, key, code, rest = {}) =>
  target.dispatchEvent('keydown', { key, code, ...rest });

const years = {
  key: 'q_years000',
  label: 'سابقه کار',
  type: 'number',
  required: false,
  options: [],
};

async function setUp(page, applications, data = {}) {
  const employer = await registerCompany();
  const fields = [...shortForm.fields, { key: 'coverLetter', mode: 'optional' }];
  const jobId = await createJob(employer, data, { fields, customFields: [years] });
  for (const application of applications) await apply(jobId, application);
  await useSession(page, employer);
  const { steps } = await employer.call('GET', `/api/v2/jobs/${jobId}/board`);
  async function colleagueMoves(lastName, step) {
    const query = new URLSearchParams({ jobId, q: `"${lastName}"` });
    const [{ id }] = (await employer.call('GET', `/api/v2/resumes?${query}`)).data;
    await employer.call('PUT', `/api/v2/resumes/${id}/steps`, { newStepId: step.id });
  }
  return { employer, jobId, steps, colleagueMoves };
}

test('a board is filtered, saved as a view, worked in bulk, and closed', async ({ page }) => {
  const people = ['آذر', 'بهار', 'پویا', 'ترانه', 'جواد'].map((name, index) => ({
    ...newPerson('نیما', name),
    [years.key]: index,
  }));
  const { employer, jobId, steps, colleagueMoves } = await setUp(page, people, { headcount: 1 });
  await employer.call('POST', '/api/v2/tags', { name: 'کاربلد', colour: 'green' });
  await page.goto(`/jobs/pipeline?jobId=${jobId}&sort=oldest&minAge=nonsense`);
  await expect(page.getByText('۰ از ۱ نفر استخدام شده')).toBeVisible();

  await test.step('an answer narrows it, and a view brings that back', async () => {
    await button(page, 'فیلتر').click();
    await option(page, years.label).click();
    await page.getByLabel('از', { exact: true }).fill('۲');
    await page.getByLabel('تا', { exact: true }).fill('۱');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toHaveText('آغاز بازه بعد از پایان آن است');
    await page.getByLabel('تا', { exact: true }).fill('');
    await page.keyboard.press('Enter');
    await expect(names(column(page, fresh))).toHaveText([/پویا/, /ترانه/, /جواد/]);

    await button(page, 'نماها').click();
    await page.getByRole('menuitem', { name: 'ذخیره این نما' }).click();
    await page.getByRole('textbox', { name: 'نام نما' }).fill('باتجربه‌ها');
    await page.keyboard.press('Enter');
    await expect(button(page, 'باتجربه‌ها')).toBeVisible();
    await page.goto(`/jobs/pipeline?jobId=${jobId}`);
    await button(page, 'نماها').click();
    await page.getByRole('menuitemcheckbox', { name: 'باتجربه‌ها' }).click();
    await expect(names(column(page, fresh))).toHaveText([/پویا/, /ترانه/, /جواد/]);
  });

  await test.step('moving a whole column leaves alone what the filter hides', async () => {
    await button(page, `اقدام‌های مرحله «${fresh}»`).click();
    await page.getByRole('menuitem', { name: 'انتقال همه به مرحله بعد' }).click();
    await button(page.getByRole('alertdialog', { name: /^۳ رزومه/ }), 'انتقال').click();
    await expect(names(column(page, review))).toHaveCount(3);
    await button(page, `برداشتن فیلتر «${years.label}»`).click();
    await expect(names(column(page, fresh))).toHaveText([/آذر/, /بهار/]);
  });

  await test.step('a range is tagged by keyboard, and a selection is dragged', async () => {
    await box(page, 'نیما پویا').click();
    await box(page, 'نیما جواد').click({ modifiers: ['Shift'] });
    await pressKey(card(page, 'نیما آذر'), 'ط', 'KeyX');
    await expect(bar(page)).toContainText('۴ رزومه انتخاب شده');
    await expectAccessible(page);
    await pressKey(card(page, 'نیما آذر'), 'ف', 'KeyT');
    await page.keyboard.insertText('کاربل');
    await expect(page.getByRole('option')).toHaveText(['کاربلد']);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('main').getByText('کاربلد')).toHaveCount(4);

    await box(page, 'نیما پویا').click();
    await box(page, 'نیما ترانه').click();
    await dragCard(page, 'نیما پویا', column(page, interview));
    await expect(names(column(page, interview))).toHaveText([/پویا/, /ترانه/]);
  });

  await test.step('a resume that a colleague has just moved is skipped, and named', async () => {
    await box(page, 'نیما آذر').click();
    await box(page, 'نیما بهار').click();
    await button(bar(page), 'مرحله بعد').click();
    await colleagueMoves('بهار', steps[4]);
    await button(page.getByRole('alertdialog'), 'انتقال').click();
    const report = page.getByRole('dialog', { name: '۱ رزومه بدون تغییر ماند' });
    await expect(report).toContainText(/۱ رزومه به مرحله بعد منتقل شد.*نیما بهار/);
    await button(report, 'متوجه شدم').click();
    await expect(names(column(page, hired))).toHaveText([/بهار/]);
  });

  await test.step('a column is rejected, and the filled job is closed', async () => {
    await button(page, `اقدام‌های مرحله «${interview}»`).click();
    await page.getByRole('menuitem', { name: 'رد کردن همه' }).click();
    await rejectFor(page, 'پاسخ ندادن به تماس');
    await expect(page.getByText('۲ رزومه باقی‌مانده بایگانی می‌شود')).toBeVisible();
    await button(page, 'بستن فرصت شغلی').click();
    await page.getByRole('combobox', { name: 'دلایل رد' }).click();
    await page.getByRole('option').first().click();
    await page.keyboard.press('Escape');
    await button(page.getByRole('dialog'), 'بستن فرصت شغلی').click();
    await expect(page.getByRole('radio', { name: 'بایگانی (۴)' })).toBeVisible();
    await expect(page.getByText('این فرصت شغلی غیرفعال است')).toBeVisible();
    await expect(names(page.getByRole('main'))).toHaveText([/بهار/]);
  });

  await test.step("the company's list adds, moves, exports and compares", async () => {
    const rows = page.getByRole('table').getByRole('link');
    await page.goto(`/resumes?jobId=${jobId}&isArchived=false`);
    await button(page, 'افزودن رزومه').click();
    await page.getByRole('menuitem', { name: 'افزودن دستی یک رزومه' }).click();
    await page.getByRole('textbox', { name: 'نام', exact: true }).fill('رها');
    await page.getByRole('textbox', { name: 'نام خانوادگی' }).fill('راد');
    await page.getByRole('textbox', { name: 'شماره موبایل' }).fill(newPerson().mobile);
    await page.keyboard.press('Enter');
    await expect(rows).toHaveText(['رها راد', 'نیما بهار']);
    await pressKey(rows.first(), 'پ', 'KeyM');
    await option(page, interview).click();
    await expect(page.getByRole('row', { name: /رها راد/ })).toContainText(interview);

    const downloading = page.waitForEvent('download');
    await button(page, 'خروجی اکسل').click();
    expect((await downloading).suggestedFilename()).toMatch(/\.xlsx$/);
    await box(page, 'رها راد').click();
    await box(page, 'نیما بهار').click();
    await button(bar(page), 'بیشتر').click();
    await page.getByRole('menuitem', { name: 'مقایسه' }).click();
    await expect(page).toHaveURL(/\/resumes\/compare\?ids=\d+,\d+$/);
  });
});

test('a long table keeps its place under a change, and is read past its first page', async ({
  page,
}) => {
  const letters = [...'بپتجچخدرزس'];
  const lastNames = letters.flatMap((first) =>
    letters.slice(0, 7).map((next) => `${first}ا${next}ی`),
  );
  const people = lastNames.map((name) => newPerson('سارا', name));
  const { jobId, steps, colleagueMoves } = await setUp(page, people);
  const link = (index) => page.getByRole('link', { name: `سارا ${lastNames[index]}`, exact: true });
  const table = page.getByRole('table');
  const panel = page.getByRole('dialog');
  await page.goto(`/jobs/pipeline?jobId=${jobId}&layout=table&sort=oldest&stepId=${steps[0].id}`);
  await expect(table).toHaveAttribute('aria-rowcount', '71');
  expect(await table.getByRole('row').count()).toBeLessThan(25);

  await test.step('the panel goes on from a moved resume, into the second page', async () => {
    await table.evaluate(({ parentElement }) => parentElement.scrollTo(0, 38 * 52));
    await link(48).click();
    await button(panel, `انتقال به «${review}»`).click();
    await expect(page.locator('table')).toHaveAttribute('aria-rowcount', '70');
    for (const index of [49, 50, 51]) {
      await page.keyboard.press('j');
      await expect(panel).toHaveAccessibleName(new RegExp(lastNames[index]));
    }
    await page.keyboard.press('Escape');
    await expect(link(51)).toBeFocused();
  });

  await test.step("a colleague's move above the view disturbs nothing", async () => {
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('x');
    const { y } = await link(52).boundingBox();
    await colleagueMoves(lastNames[3], steps[1]);
    await expect(table).toHaveAttribute('aria-rowcount', '69');
    await expect.poll(async () => Math.abs((await link(52).boundingBox()).y - y)).toBeLessThan(3);
    await expect(box(page, `سارا ${lastNames[52]}`)).toBeChecked();
    await expect(link(52)).toBeFocused();
    await expectAccessible(page);
  });

  await test.step('all but one are rejected in one request', async () => {
    await button(bar(page), 'انتخاب همه (۶۸)').click();
    await scrollUntil(table, link(69));
    await box(page, `سارا ${lastNames[69]}`).click();
    const posts = [];
    page.on('request', (request) => request.method() !== 'GET' && posts.push(request.url()));
    await button(bar(page), 'رد کردن').click();
    await rejectFor(page, 'پاسخ ندادن به تماس');
    await expect(page.getByText('۶۷ رزومه رد و بایگانی شد')).toBeVisible();
    await expect(table.getByRole('link')).toHaveText([`سارا ${lastNames[69]}`]);
    expect(posts).toHaveLength(1);
  });
});

test('on a phone, a search leads to the talent pool, a later job and the palette', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const { employer } = await setUp(page, [
    { ...newPerson('نیما', 'راد'), coverLetter: 'پنج سال مدیر پروژه <b>ساختمانی</b> بوده‌ام' },
    { ...newPerson('مینا', 'راد'), coverLetter: 'کارآموز دفتر مدیر پروژه' },
    { ...newPerson('رها', 'راد'), coverLetter: 'پروژه را به مدیر تحویل دادم' },
  ]);
  await createJob(employer, { title: 'سرپرست کارگاه' });

  await page.goto('/resumes/search');
  await page.getByRole('searchbox').fill('"مدير پروژه" -کارآموز');
  await page.keyboard.press('Enter');
  const hits = page.getByRole('main').getByRole('listitem');
  await expect(hits).toHaveText([/نیما راد.*<b>ساختمانی<\/b>/]);
  await expect(hits.locator('mark')).toHaveText(['مدیر پروژه']);
  await box(page, 'نیما راد').click();
  await expectAccessible(page);
  await button(bar(page), 'اقدام‌ها').click();
  await page.getByRole('menuitem', { name: 'افزودن به بانک استعداد' }).click();
  await button(page.getByRole('alertdialog'), 'افزودن به بانک استعداد').click();
  await expect(page.getByText('۱ رزومه به بانک استعداد افزوده شد')).toBeVisible();

  await pressKey(page.locator('body'), 'ن', 'KeyK', { ctrlKey: true });
  await page.getByRole('combobox', { name: 'جست‌وجوی سریع' }).fill('بانك');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/resumes/pool');
  await page.getByRole('switch').click();
  await expect
    .poll(async () => (await employer.call('GET', '/api/v2/pool')).takesApplications)
    .toBe(true);
  await button(hits, 'افزودن به فرصت شغلی').click();
  await option(page, 'سرپرست کارگاه').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.goto('/dashboard');
  await button(page, 'جست‌وجوی سریع').click();
  await page.keyboard.insertText('نیما');
  await expect(option(page, /نیما راد/)).toHaveCount(3);
  await expectAccessible(page);
  await page.getByRole('combobox').fill('کارگاه');
  await expect(page.getByRole('option', { selected: true })).toHaveText('سرپرست کارگاه');
  await page.keyboard.press('Enter');
  await expect(column(page, fresh).getByRole('listitem')).toHaveText([/نیما راد.*بانک استعداد/]);
  await expect(page.getByRole('img', { name: /^متقاضی آشنا/ })).toBeVisible();
});
