import { expect } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import {
  api,
  apply,
  createJob,
  newPerson,
  registerCompany,
  shortForm,
  signedIn,
  useSession,
} from '../support/api';
import { card, column } from '../support/board';
import { scriptTag, test } from '../support/host-site';
import { choose } from '../support/job-editor';
import { button, expectReceived, fillContact, phone, send } from '../widget/support';

const tab = (page, name) => page.getByRole('tab', { name: new RegExp(`^${name}`) });
const box = (within, name) => within.getByRole('textbox', { name, exact: true });
const confirm = (page, name) => button(page.getByRole('alertdialog'), name).click();
/** A key of a Persian layout. */
const pressKey = (page, key, code) =>
  page.locator(':focus').dispatchEvent('keydown', { key, code });

async function more(page, name) {
  await button(page, 'اقدام‌های دیگر').click();
  await page.getByRole('menuitem', { name }).click();
}

async function setUp(page, people, data = {}) {
  const employer = await registerCompany();
  const optional = ['email', 'coverLetter'].map((key) => ({ key, mode: 'optional' }));
  const jobId = await createJob(employer, data, { fields: [...shortForm.fields, ...optional] });
  for (const person of people) await apply(jobId, person);
  const { data: rows } = await employer.call('GET', '/api/v2/resumes?sort=oldest');
  await useSession(page, employer);
  return { employer, jobId, ids: rows.map(({ id }) => id) };
}

async function addColleague(employer) {
  const { data: roles } = await employer.call('GET', '/api/v2/roles');
  const person = newPerson('هستی', 'مهر');
  const roleId = roles.find(({ name }) => name === 'کاربر ارشد سامانه').id;
  await employer.call('POST', '/api/v2/members', { ...person, roleId });
  const body = { username: person.email, password: person.password };
  return signedIn(person, await api('POST', '/api/v2/login', { body }));
}

async function addBlindCard(employer) {
  const competencies = [];
  for (const [name, weight] of Object.entries({ مذاکره: 3, پشتکار: 1 })) {
    const { id } = await employer.call('POST', '/api/v2/competencies', { name });
    competencies.push({ competencyId: id, weight });
  }
  const body = { name: 'دور آخر', isBlind: true, competencies };
  return { ...body, ...(await employer.call('POST', '/api/v2/scoring-cards', body)) };
}

test('finalists are noted, scored blind, followed up and compared, mostly by keyboard', async ({
  page,
}) => {
  const people = ['آذر', 'بهار', 'پویا'].map((name) => newPerson('نیما', name));
  const { employer, jobId, ids } = await setUp(page, people);
  const colleague = await addColleague(employer);
  const blind = await addBlindCard(employer);
  for (const id of ids) {
    const items = blind.competencies.map(({ competencyId }) => ({ competencyId, score: 13 }));
    await colleague.call('PUT', `/api/v2/resumes/${id}/scores/${blind.id}`, { items });
  }
  await page.goto(`/jobs/pipeline?jobId=${jobId}&sort=oldest`);
  await card(page, 'نیما آذر').press('Enter');
  await expect(tab(page, 'مشخصات')).toBeVisible();

  await test.step('a note mentions a colleague, and its draft outlives a reload', async () => {
    await pressKey(page, 'د', 'KeyN');
    await expect(box(page, 'یادداشت')).toBeFocused();
    await page.keyboard.type('@هس');
    await expect(page.getByRole('option', { name: 'هستی مهر' })).toBeVisible();
    await page.keyboard.press('Enter');
    await page.keyboard.type('<b>SAP</b> بلد است');
    await page.reload();
    await box(page, 'یادداشت').press('Control+Enter');
    const notes = page.getByRole('list', { name: 'یادداشت‌ها' });
    await expect(notes).toContainText('@هستی مهر <b>SAP</b> بلد است');
    await expect(box(page, 'یادداشت')).toHaveValue('');
    await expect
      .poll(async () => JSON.stringify(await colleague.call('GET', '/api/v2/notifications')))
      .toContain('از شما نام برد');
    await button(page, 'ثبت تماس').click();
    await page.getByRole('menuitem', { name: 'پاسخ نداد' }).click();
    await expect(notes).toContainText('پاسخ نداد');
  });

  await test.step("a colleague's score shows only after one's own", async () => {
    await box(page, 'یادداشت').press('Escape');
    await pressKey(page, 'س', 'KeyS');
    const scores = page.getByRole('region', { name: blind.name });
    await expect(scores).toContainText('۱ امتیاز تا ثبت امتیاز شما پنهان می‌ماند');
    await expect(scores).not.toContainText('۱۳');
    await button(scores, 'امتیاز دادن').click();
    await scores.getByLabel('مذاکره').fill('۲۱');
    await scores.getByLabel('پشتکار').fill('۱۴');
    await page.keyboard.press('Enter');
    await expect(scores.getByLabel('مذاکره')).toHaveAccessibleDescription(/بیشتر از ۲۰/);
    await expectAccessible(page);
    await scores.getByLabel('مذاکره').fill('۱۸');
    await page.keyboard.press('Enter');
    await expect(scores).toContainText(/۱۵ از ۲۰.*هستی مهر.*۱۳ از ۲۰/);
    await expect(scores).toContainText(/امتیاز شما.*۱۷ از ۲۰/);
  });

  await test.step('a task is added, and keys advance one resume and reject the next', async () => {
    await tab(page, 'پیگیری').click();
    await button(page, 'وظیفه جدید').click();
    await box(page, 'عنوان وظیفه').fill('تماس با معرف');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('listitem', { name: 'تماس با معرف' })).toBeVisible();
    await expect(button(page, 'وظیفه جدید')).toBeFocused();
    await pressKey(page, 'ش', 'KeyA');
    await expect(page.getByText('نیما آذر به «بررسی اولیه» منتقل شد')).toBeVisible();
    await pressKey(page, 'ت', 'KeyJ');
    await expect(page.getByRole('heading', { name: /^نیما بهار/ })).toBeVisible();
    await pressKey(page, 'ق', 'KeyR');
    await page.getByRole('combobox', { name: 'دلایل رد' }).press('Enter');
    await page.getByRole('option', { name: /سابقه کار/ }).click();
    await page.keyboard.press('Escape');
    await box(page, 'یادداشت').fill('بلند '.repeat(3000));
    await page.keyboard.press('Control+Enter');
    await expect(box(page, 'یادداشت')).toHaveAccessibleDescription(/حداکثر/);
    await box(page, 'یادداشت').fill('');
    await page.keyboard.press('Control+Enter');
    await expect(page.getByRole('dialog', { name: /^رد کردن/ })).toBeHidden();
    await button(page.getByRole('dialog'), 'بستن').click();
    await expect(card(column(page, 'بررسی اولیه'), 'نیما آذر')).toBeVisible();
    await expect(card(page, 'نیما بهار')).toBeHidden();
  });

  await test.step('the comparison keeps what is blind, and outlives a deletion', async () => {
    for (const name of ['نیما آذر', 'نیما پویا']) await card(page, name).press('x');
    await button(page, 'بیشتر').click();
    await page.getByRole('menuitem', { name: 'مقایسه' }).click();
    const average = page.getByRole('row', { name: /^میانگین/ }).getByRole('cell');
    await expect(average).toHaveText(['۱۵', 'پنهان تا ثبت امتیاز شما']);
    await expectAccessible(page);
    await employer.call('DELETE', `/api/v2/resumes/${ids[2]}`);
    await page.reload();
    await expect(average).toHaveText(['۱۵']);
  });

  await page.goto('/task/employee');
  const task = page.getByRole('listitem', { name: 'تماس با معرف' });
  await expect(task).toContainText('نیما آذر');
  await expectAccessible(page);
  await task.getByRole('checkbox').click();
  await expect(page.getByText('وظیفه بازی نیست')).toBeVisible();
});

test('a guest gives an opinion until revoked, and an offer ends in a hire', async ({
  page,
  browser,
}) => {
  const person = newPerson('لاله', 'راد');
  const coverLetter = `${'پنج سال فروش سازمانی.\n'.repeat(30)}تماس: ${person.mobile}`;
  const { ids } = await setUp(page, [{ ...person, coverLetter }], { headcount: 1 });
  await page.goto(`/resumes/detail?resumeId=${ids[0]}`);

  await test.step('a long resume with no file scrolls to its end', async () => {
    await page.getByRole('heading', { name: 'معرفی کوتاه' }).hover();
    await page.mouse.wheel(0, 3000);
    await expect(tab(page, 'مشخصات')).not.toBeInViewport();
  });

  await test.step('the guest sees no contact details, and nothing once revoked', async () => {
    await more(page, 'ارسال به کارشناس مهمان');
    await box(page, 'ایمیل یا شماره موبایل').fill('expert@');
    await box(page, 'نام کارشناس').fill('دکتر کیانی');
    await page.keyboard.press('Enter');
    await expect(box(page, 'ایمیل یا شماره موبایل')).toHaveAccessibleDescription(/معتبر نیست/);
    await box(page, 'ایمیل یا شماره موبایل').fill('expert@example.com');
    const created = page.waitForResponse(
      (response) =>
        response.url().endsWith('/guest-links') && response.request().method() === 'POST',
    );
    await button(page, 'ارسال لینک').click();
    const { url } = await (await created).json();

    const guest = await (await browser.newContext(phone)).newPage();
    await guest.goto(url);
    await expect(guest.getByText(/تماس: •••/)).toBeVisible();
    await expect(guest.getByRole('main')).not.toContainText(person.mobile);
    await guest.getByLabel('کار تیمی').fill('۱۶');
    await button(guest, 'ثبت امتیاز').click();
    await expect(button(guest, 'تغییر امتیاز من')).toBeVisible();
    await box(guest, 'نظر').fill('برای مصاحبه دعوتش کنید');
    await button(guest, 'ارسال نظر').click();
    await expect(box(guest, 'نظر')).toHaveValue('');
    await expectAccessible(guest);

    await tab(page, 'یادداشت‌ها').click();
    await expect(page.getByRole('tabpanel')).toContainText(/دکتر کیانی.*دعوتش کنید/);
    await more(page, 'ارسال به کارشناس مهمان');
    await button(page, 'باطل کردن').click();
    await confirm(page, 'باطل کردن');
    await expect(page.getByText('باطل‌شده')).toBeVisible();
    await button(page, 'انصراف').click();
    await guest.reload();
    await expect(guest.getByText('از فرستنده لینک تازه‌ای بخواهید')).toBeVisible();
    await guest.context().close();
  });

  await tab(page, 'پیشنهاد همکاری').click();
  await button(page, 'ثبت پیشنهاد همکاری').click();
  await page.getByLabel('حقوق ماهانه').fill('۴۵۰۰۰۰۰۰');
  await box(page, 'تاریخ شروع کار').fill('۱۴۱۰/۰۲/۰۱');
  await page.keyboard.press('Enter');
  const opened = page.waitForEvent('popup');
  await page.getByRole('link', { name: 'چاپ نامه' }).click();
  const letter = await opened;
  await expect(letter.getByRole('article')).toContainText(
    /لاله راد.*«کارشناس فروش».*۴۵۰.۰۰۰.۰۰۰ ریال.*۱ اردیبهشت ۱۴۱۰/s,
  );
  await expectAccessible(letter);
  await letter.close();

  await button(page, 'متقاضی پذیرفت').click();
  await button(page.getByRole('dialog'), 'ثبت').click();
  await page.getByRole('link', { name: 'بستن فرصت شغلی از صفحه فرایند' }).click();
  await expect(card(column(page, 'استخدام‌شده'), 'لاله راد')).toBeVisible();
  await expect(button(page, 'بستن فرصت شغلی')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(phone);

  test('a general application is merged with its twin, parted again, and erased', async ({
    page,
    site,
  }) => {
    const twin = newPerson('لاله', 'صدر');
    const { employer, ids } = await setUp(page, [twin]);
    const fields = [...shortForm.fields, { key: 'email', mode: 'required' }];
    await employer.call('POST', '/api/v2/forms', { name: 'فرم آشنایی', fields, customFields: [] });
    const found = async (q) => (await employer.call('GET', `/api/v2/resumes?q=${q}`)).total;

    await page.goto('/resumes/pool');
    await page.getByRole('switch', { name: 'پذیرش رزومه عمومی' }).click();
    const saved = page.waitForRequest((request) => request.postData()?.includes('formId'));
    await choose(page, 'فرم پذیرش رزومه عمومی', 'فرم آشنایی');
    await (await saved).response();
    await page.goto(site.page(scriptTag({ company: employer.slug })));
    await button(page, 'ارسال رزومه برای فرصت‌های آینده').click();
    await fillContact(page);
    await page.getByLabel('ایمیل').fill(twin.email);
    await expectAccessible(page);
    await send(page);
    await expectReceived(page);

    await page.goto('/resumes/pool');
    await card(page, 'لاله صدرنشین').click();
    await expect(page.getByText('شاید این متقاضی همان لاله صدر باشد')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'ادغام با همین متقاضی').click();
    await confirm(page, 'ادغام');
    await expect(page.getByText('رزومه‌های دیگر این متقاضی')).toBeVisible();
    await button(page, 'برگرداندن ادغام').click();
    await confirm(page, 'برگرداندن ادغام');
    await expect(button(page, 'ادغام با همین متقاضی')).toBeVisible();
    await expect(page.getByText('رزومه‌های دیگر این متقاضی')).toBeHidden();

    const download = page.waitForEvent('download');
    await more(page, 'دانلود همه اطلاعات متقاضی');
    expect(await (await download).failure()).toBeNull();
    await more(page, 'پاک کردن همه اطلاعات متقاضی');
    await confirm(page, 'بله، حذف شود');
    await expect(page.getByText('بانک استعداد خالی است')).toBeVisible();
    expect([await found('09121234567'), await found(twin.mobile)]).toEqual([0, 1]);

    await page.goto(`/resumes/detail?resumeId=${ids[0]}&tab=history`);
    await expect(tab(page, 'تاریخچه')).toBeInViewport({ ratio: 0.9 });
  });
});
