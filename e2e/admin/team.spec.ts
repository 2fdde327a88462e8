import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { api, createJob, newPerson, registerCompany, signedIn, useSession } from '../support/api';

// Otherwise axe may measure the contrast of a toast that is halfway through fading.
const field = (scope, label) => scope.getByLabel(label, { exact: true });
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const row = (page, text) => page.getByRole('row').filter({ hasText: text });
const settings = (page) => page.getByRole('navigation', { name: 'تنظیمات' });

async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

async function choose(page, scope, label, option) {
  await scope.getByRole('combobox', { name: label, exact: true }).click();
  await page.getByRole('option', { name: option }).first().click();
  await expect(page.getByRole('option')).toHaveCount(0);
}

async function logIn(person) {
  const body = { username: person.mobile, password: person.password };
  return signedIn(person, await api('POST', '/api/v2/login', { body }));
}

async function addMember(senior, person, rights) {
  const role = await senior.call('POST', '/api/v2/roles', {
    name: `نقش ${person.lastName}`,
    rights,
  });
  await senior.call('POST', '/api/v2/members', { ...person, roleId: role.id });
  return logIn(person);
}

test('a new role goes by invitation to a colleague, who can give no more than they hold', async ({
  page,
}) => {
  const [senior, invited] = [await registerCompany('پخش البرز'), newPerson('نیما', 'راد')];
  const right = (name) => page.getByRole('checkbox', { name: new RegExp(`^${name}`) });
  await useSession(page, senior);
  await page.goto('/setting/role/list');
  await page.getByRole('link', { name: 'نقش جدید' }).click();
  await expect(settings(page).getByRole('link', { name: 'نقش‌ها' })).toHaveAttribute('aria-current');
  await right('جابه‌جایی و رد رزومه‌ها').click();
  await expect(right('دیدن فرصت‌های شغلی')).toBeChecked();
  await right('دیدن فرصت‌های شغلی').click();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(0);
  for (const name of ['دیدن رزومه‌ها', 'مدیریت همکاران', 'مدیریت نقش‌ها']) await right(name).click();
  await button(page, 'ذخیره').click();
  await expect(field(page, 'نام نقش')).toBeFocused();
  await expectAccessible(page);
  await fill(page, { 'نام نقش': 'سرپرست جذب' });
  await button(page, 'ذخیره').click();
  await expect(row(page, 'سرپرست جذب')).toContainText('۴ از');

  await button(page, 'کپی سرپرست جذب').click();
  await expect(right('مدیریت نقش‌ها')).toBeChecked();
  await fill(page, { 'نام نقش': 'معاون' });
  await button(page, 'ذخیره').click();
  await page.getByRole('link', { name: 'معاون', exact: true }).click();
  await expect(page.getByRole('img', { name: 'مجاز', exact: true })).toHaveCount(4);
  await page.goto('/setting/manage-form');
  await expect(settings(page).locator('[aria-current]')).toHaveText('فرم‌های رزومه');

  await page.goto('/setting/invitation/invite');
  await fill(page, { 'ایمیل یا شماره موبایل': invited.email, سمت: 'سرپرست' });
  await choose(page, page, 'نقش', 'سرپرست جذب');
  await button(page, 'ارسال دعوت‌نامه').click();
  const firstLink = await page.getByRole('code').innerText();
  await page.getByRole('link', { name: 'دیدن دعوت‌نامه‌ها' }).click();
  await expect(row(page, invited.email)).toContainText('ثبت‌نام نکرده');
  await page.getByRole('button', { name: 'ارسال دوباره' }).click();
  const link = new URL(await page.getByRole('code').innerText()).pathname;
  await page.goto(new URL(firstLink).pathname);
  await expect(page.getByRole('link', { name: 'رفتن به داشبورد' })).toBeVisible();

  await page.goto(link);
  await expect(page.getByText('اکنون با حساب دیگری وارد شده‌اید')).toBeVisible();
  await expect(field(page, 'ایمیل')).not.toBeEditable();
  await fill(page, {
    نام: invited.firstName,
    'نام خانوادگی': invited.lastName,
    'شماره موبایل': invited.mobile,
    'رمز عبور': invited.password,
    'تکرار رمز عبور': invited.password,
  });
  await expectAccessible(page);
  await button(page, 'پذیرش دعوت و ورود').click();
  await expect(button(page, 'حساب کاربری: نیما راد')).toContainText('سرپرست');
  await page.goto(link);
  await expect(page.getByRole('alert')).toContainText('استفاده شده');

  await page.goto('/setting/invitation/index');
  await expect(row(page, invited.email)).toContainText('ثبت‌نام کرده');
  await page.getByRole('button', { name: 'حذف دعوت‌نامه' }).click();
  await button(page, 'بله، حذف شود').click();
  await expect(page.getByText('هنوز کسی را دعوت نکرده‌اید')).toBeVisible();
  await settings(page).getByRole('link', { name: 'همکاران' }).click();
  await button(page, 'حذف سارا کریمی').press('Enter');
  await expect(page.getByText('این همکار دسترسی‌هایی دارد که شما ندارید').first()).toBeVisible();
  await button(page, 'تغییر دسترسی نیما راد').click();
  await page.getByRole('dialog').getByRole('combobox', { name: 'نقش' }).click();
  await expect(page.getByRole('option', { name: senior.roleName })).toBeDisabled();

  await page.goto(`/setting/role/edit?roleId=${senior.roleId}`);
  await expect(page.getByRole('main').getByRole('status')).toContainText('قابل تغییر نیست');
  await page.goto('/setting/role');
  await page.getByRole('link', { name: 'ویرایش سرپرست جذب' }).click();
  await expect(right('ویرایش اطلاعات شرکت')).toBeDisabled();
  await right('مدیریت همکاران').click();
  await button(page, 'ذخیره').click();
  await expect(settings(page).getByRole('link')).toHaveText(['نقش‌ها', 'حساب من', 'اعلان‌ها']);
});

test('a removed member hands over their work, and the audit log says so', async ({ page }) => {
  const [senior, person] = [await registerCompany(), newPerson('مینا', 'توکلی')];
  const [dialog, question] = [page.getByRole('dialog'), page.getByRole('alertdialog')];
  await senior.call('POST', '/api/v2/roles', { name: 'موقت', rights: ['resumes.view'] });
  await useSession(page, senior);
  await page.goto('/setting/members');
  await button(page, 'افزودن مستقیم').click();
  await fill(dialog, { نام: 'مینا', 'نام خانوادگی': 'توکلی', 'شماره موبایل': senior.mobile });
  await fill(dialog, { 'رمز عبور': person.password });
  await choose(page, dialog, 'نقش', 'موقت');
  await button(dialog, 'افزودن').click();
  await expect(field(dialog, 'شماره موبایل')).toHaveAccessibleDescription(/قبلاً ثبت/);
  await expectAccessible(page);
  await fill(dialog, { 'شماره موبایل': person.mobile });
  await button(dialog, 'افزودن').click();
  await expect(row(page, 'مینا توکلی')).toContainText('موقت');
  const member = await logIn(person);
  await createJob(senior, {}, { users: [{ userId: member.userId, accessLevels: ['view'] }] });

  await settings(page).getByRole('link', { name: 'واحدها' }).click();
  await button(page, 'واحد جدید').click();
  await fill(dialog, { 'نام واحد': 'انبار مرکزی' });
  await choose(page, dialog, 'مدیر واحد', 'مینا توکلی');
  await button(dialog, 'ذخیره').click();
  await expect(row(page, 'انبار مرکزی')).toContainText('مینا توکلی');

  await settings(page).getByRole('link', { name: 'نقش‌ها' }).click();
  await button(page, 'حذف موقت').click();
  await button(question, 'بله، حذف شود').click();
  await expect(field(question, 'نقش جایگزین')).toHaveAttribute('aria-invalid', 'true');
  await choose(page, question, 'نقش جایگزین', 'مصاحبه‌کننده');
  await button(question, 'بله، حذف شود').click();
  await expect(question).toHaveCount(0);

  await settings(page).getByRole('link', { name: 'همکاران' }).click();
  await button(page, 'تغییر دسترسی مینا توکلی').click();
  await choose(page, dialog, 'واحد', 'انبار مرکزی');
  await button(dialog, 'ذخیره').click();
  await expect(dialog).toHaveCount(0);
  await choose(page, page, 'واحد', 'انبار مرکزی');
  await expect(page.getByRole('row')).toHaveText([/همکار/, /مینا توکلی.*مصاحبه‌کننده/]);
  await button(page, 'حذف مینا توکلی').click();
  await expect(question.getByRole('listitem')).toHaveText([/عضو تیم.*۱/, /مدیر.*۱/]);
  await choose(page, question, 'این کارها به چه کسی سپرده شود؟', 'سارا کریمی');
  await expectAccessible(page);
  await button(question, 'حذف همکار').click();
  await expect(page.getByText('همکاری با این مشخصات پیدا نشد')).toBeVisible();
  await expect(member.call('GET', '/verify')).rejects.toThrow('401');
  await settings(page).getByRole('link', { name: 'واحدها' }).click();
  await expect(row(page, 'انبار مرکزی')).toContainText('سارا کریمی');

  await settings(page).getByRole('link', { name: 'گزارش رویدادها' }).click();
  await expect(page.getByRole('row').nth(1)).toContainText(/مینا توکلی.*سارا کریمی/);
  await choose(page, page, 'نوع رویداد', 'ورودها');
  await page.reload();
  await expect(row(page, 'مینا توکلی')).toHaveCount(1);
  await expectAccessible(page);
  await field(page, 'تاریخ پایان').pressSequentially('۱۴۰۰/۰۱/۱۵');
  await expect(page).toHaveURL('/setting/audit-log?category=signIn&to=2021-04-04');
  await expect(page.getByText('رویدادی با این فیلترها پیدا نشد')).toBeVisible();
  await page.goto('/setting/audit-log?category=signIn&to=0001-01-01');
  await expect(row(page, 'مینا توکلی')).toHaveCount(1);
});

/** Random colours, which no PNG can squeeze, three times as wide as they are tall. */
async function heavyLogo(page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1200, height: 400 });
    const pixels = new ImageData(1200, 400);
    let seed = 7;
    for (const index of pixels.data.keys()) {
      seed = (seed * 48_271) % 2_147_483_647;
      pixels.data[index] = index % 4 === 3 ? 255 : seed % 256;
    }
    canvas.getContext('2d').putImageData(pixels, 0, 0);
    return canvas.toDataURL();
  });
  return {
    name: 'logo.png',
    mimeType: 'image/png',
    buffer: Buffer.from(url.split(',')[1], 'base64'),
  };
}

/** The opacity of a stored image at its top edge and at its centre. */
function opacityOf(page, url) {
  return page.evaluate(async (path) => {
    const image = await createImageBitmap(await (await fetch(path)).blob());
    const context = new OffscreenCanvas(9, 9).getContext('2d');
    context.drawImage(image, 0, 0, 9, 9);
    return [0, 4].map((y) => context.getImageData(4, y, 1, 1).data[3]);
  }, new URL(url, page.url()).pathname);
}

test('on a phone, a senior user edits the company and their own account', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const senior = await registerCompany();
  const colleague = await addMember(senior, newPerson('رضا', 'امینی'), ['requests.view']);
  await addMember(senior, newPerson('لیلا', 'نادری'), ['jobs.view']);
  const otherDevice = await logIn(senior);
  const profile = () => senior.call('GET', '/api/v2/employer/profile');
  const dialog = page.getByRole('dialog');
  await useSession(page, senior);
  await page.goto('/setting/edit-company');

  const logo = await heavyLogo(page);
  await field(page, 'لوگو').setInputFiles({ ...logo, name: 'logo.txt', buffer: Buffer.from('x') });
  await expect(field(page, 'لوگو')).toHaveAccessibleDescription(/PNG/);
  await field(page, 'لوگو').setInputFiles(logo);
  await field(dialog, 'جای لوگو در کادر').press('ArrowDown');
  await dialog.getByRole('slider').fill('2.5');
  await expectAccessible(page);
  await button(dialog, 'ذخیره لوگو').click();
  await expect(page.getByRole('banner').locator('img')).toBeVisible();
  expect(await opacityOf(page, (await profile()).company.logo)).toEqual([0, 255]);

  const slug = `alborz-${senior.companyId}`;
  await fill(page, { 'نام شرکت': 'البرز نو', 'شناسه ملی شرکت': '۱۴۰۹۷۳۱۸۶۵۵' });
  await fill(page, { 'نام کوتاه در نشانی': slug, 'تاریخ تأسیس': '۱۳۸۹/۰۱/۰۱' });
  await choose(page, page, 'استان', 'فارس');
  await field(page, 'شهر').click();
  await page.keyboard.type('شيراز');
  await page.getByRole('option', { name: 'شیراز' }).click();
  await button(page, 'ذخیره').click();
  await expect(field(page, 'شناسه ملی شرکت')).toBeFocused();
  await fill(page, { 'شناسه ملی شرکت': '۱۴۰۹۷۳۱۸۶۵۴' });
  await button(page, 'ذخیره').click();
  await expect(page.getByRole('banner')).toContainText('البرز نو');
  await expect(page.getByRole('link', { name: `company=${slug}` })).toBeVisible();
  await page.reload();
  await expect(field(page, 'شهر')).toHaveText('شیراز');
  await expect(field(page, 'تاریخ تأسیس')).toHaveValue('۱۳۸۹/۰۱/۰۱');

  await settings(page).getByRole('button').click();
  await expectAccessible(page);
  await dialog.getByRole('link', { name: 'حساب من' }).click();
  await field(page, 'عکس شما').setInputFiles(logo);
  await expect(page.getByRole('banner').locator('img')).toHaveCount(2);
  const details = page.getByRole('region', { name: 'مشخصات شما' });
  await expect(field(details, 'رمز عبور فعلی')).toHaveCount(0);
  await fill(details, { ایمیل: `new-${senior.email}`, 'رمز عبور فعلی': 'not-this-one' });
  await button(details, 'ذخیره').click();
  await expect(field(details, 'رمز عبور فعلی')).toHaveAttribute('aria-invalid', 'true');
  await fill(details, { 'رمز عبور فعلی': senior.password });
  await button(details, 'ذخیره').click();
  await expect(field(details, 'رمز عبور فعلی')).toHaveCount(0);
  expect((await profile()).user.email).toBe(`new-${senior.email}`);

  await button(page, 'تعیین جانشین').click();
  await field(dialog, 'جانشین').click();
  await expect(page.getByRole('option')).toHaveText([/رضا امینی/]);
  await page.getByRole('option').click();
  const tomorrow = new Date(Date.now() + 86_400_000);
  const lastDay = tomorrow.toLocaleDateString('fa-IR', { timeZone: 'Asia/Tehran' });
  await fill(dialog, { 'آخرین روز مرخصی': lastDay });
  await button(dialog, 'ذخیره').click();
  await expect(page.getByText(/رضا امینی تا پایان/)).toBeVisible();

  const devices = page.getByRole('region', { name: 'دستگاه‌ها' }).getByRole('listitem');
  await expect(devices).toHaveCount(2);
  await button(page, 'خروج از دستگاه‌های دیگر').click();
  await button(page.getByRole('alertdialog'), 'خروج از دستگاه‌های دیگر').click();
  await expect(devices).toHaveText([/همین دستگاه/]);
  await expect(otherDevice.call('GET', '/verify')).rejects.toThrow('401');

  const password = 'another-456';
  await fill(page, { 'رمز عبور فعلی': senior.password, 'رمز عبور جدید': password });
  await fill(page, { 'تکرار رمز عبور': password });
  await button(page, 'تغییر رمز عبور').click();
  await expect(field(page, 'رمز عبور جدید')).toHaveValue('');
  await logIn({ ...senior, password });
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await useSession(page, colleague);
  await page.goto('/setting/edit-user');
  await expect(page.getByText(/جانشین سارا کریمی هستید/)).toBeVisible();
});
