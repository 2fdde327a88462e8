import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { api, newPerson, registerCompany } from '../support/api';

const heading = (page, name) => page.getByRole('heading', { level: 1, name });
const field = (page, label) => page.getByLabel(label, { exact: true });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function fill(page, values) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
}

async function logIn(page, username, password) {
  await fill(page, { 'ایمیل یا شماره موبایل': username, 'رمز عبور': password });
  await press(page, 'ورود');
}

async function linkSentTo(page, person) {
  await page.getByRole('link', { name: 'باز کردن صندوق خروجی' }).click();
  const message = page.getByRole('article').filter({ hasText: person.email });
  return message.getByRole('link').getAttribute('href');
}

const details = ({ firstName, lastName, mobile, email }) => ({
  نام: firstName,
  'نام خانوادگی': lastName,
  'شماره موبایل': mobile,
  ایمیل: email,
});

test('registering refuses bad input in place, and keeps what was typed', async ({ page }) => {
  const [taken, person] = [await registerCompany(), newPerson()];
  const passwords = { 'رمز عبور': person.password, 'تکرار رمز عبور': person.password };
  await page.goto('/register');
  await fill(page, { ...details(person), ...passwords, نام: ' ', 'تکرار رمز عبور': 'other-123' });
  await press(page, 'ادامه');
  await expect(field(page, 'نام')).toBeFocused();
  await expect(field(page, 'تکرار رمز عبور')).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(page);

  await fill(page, { ...details(person), ...passwords, ایمیل: taken.email });
  await press(page, 'ادامه');
  await expect(field(page, 'ایمیل')).toHaveAccessibleDescription(/قبلاً ثبت/);
  await expect(field(page, 'ایمیل')).toBeFocused();
  await fill(page, { ایمیل: person.email });
  await press(page, 'ادامه');
  await expect(field(page, 'نام شرکت')).toBeFocused();

  await fill(page, { 'نام شرکت': 'پخش البرز' });
  await page.goBack();
  await expect(field(page, 'رمز عبور')).toHaveValue(person.password);
  await page.goForward();
  await expect(field(page, 'نام شرکت')).toHaveValue('پخش البرز');

  await page.reload();
  await expect(page).toHaveURL('/register');
  await expect(field(page, 'ایمیل')).toHaveValue(person.email);
  await expect(field(page, 'رمز عبور')).toHaveValue('');
  await fill(page, passwords);
  await press(page, 'ادامه');
  await expect(field(page, 'نام شرکت')).toHaveValue('پخش البرز');
  await press(page, 'مرحله قبل');
  await press(page, 'ادامه');
  for (const index of [0, 1]) {
    await page.getByRole('combobox').nth(index).click();
    await page.getByRole('option').first().click();
    await expect(page.getByRole('option')).toHaveCount(0);
  }
  await expectAccessible(page);
  await press(page, 'ساخت حساب');

  await expect(page.getByRole('link', { name: 'ساخت اولین فرصت شغلی' })).toBeVisible();
  await expect(page.getByRole('complementary')).toContainText('پخش البرز');
  await page.goto('/login');
  await expect(page).toHaveURL('/dashboard');
});

test('logging in returns to the page asked for, and logging out reaches every tab', async ({
  page,
  context,
}) => {
  const [first, second] = [await registerCompany('شرکت یکم'), await registerCompany('شرکت دوم')];
  await page.goto('/setting/integration?tab=npm');
  await logIn(page, first.mobile, 'wrong-password');
  await expect(page.getByRole('alert')).toContainText('رمز عبور');
  await expect(field(page, 'ایمیل یا شماره موبایل')).toHaveValue(first.mobile);
  await expectAccessible(page);
  await logIn(page, first.mobile, first.password);
  await expect(page).toHaveURL('/setting/integration?tab=npm');

  const otherTab = await context.newPage();
  await otherTab.goto('/');
  await expect(otherTab.getByRole('complementary')).toContainText('شرکت یکم');
  const token = await page.evaluate(() => localStorage.getItem('jazb.employer.accessToken'));
  await page.getByRole('button', { name: 'حساب کاربری' }).click();
  await page.getByRole('menuitem', { name: 'خروج از حساب' }).click();
  await expect(page).toHaveURL('/login');
  await expect(otherTab).toHaveURL('/login');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  await expect(api('GET', '/verify', { token })).rejects.toThrow('401');

  // While the second user's profile is on its way, nothing of the first may show.
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route('**/employer/profile', (route) => held.then(() => route.continue()));
  await logIn(page, second.email, second.password);
  await expect(otherTab.getByRole('complementary')).toContainText('شرکت دوم');
  await expect(page).toHaveURL('/dashboard');
  await expect(page.getByText('شرکت یکم')).toHaveCount(0);
  release();
  await expect(page.getByRole('complementary')).toContainText('شرکت دوم');
});

test('the demo opens with one press, and the return path stays inside the app', async ({
  page,
}) => {
  await page.goto('/login?next=//127.0.0.1/healthz');
  await press(page, 'ورود به شرکت نمونه');
  await expect(page).toHaveURL('/dashboard');
  await expect(
    page.getByRole('region', { name: 'در انتظار بررسی' }).getByRole('listitem'),
  ).not.toHaveCount(0);
  await expectAccessible(page);
});

test('a pre-registration link continues the registration, once', async ({ page }) => {
  const person = newPerson('لاله', 'صدرنشین');
  await page.goto('/auth/pre-registration');
  await fill(page, details(person));
  await press(page, 'ارسال لینک');
  const link = await linkSentTo(page, person);
  await expectAccessible(page);

  await page.goto(link);
  await expect(page).toHaveURL('/register');
  await expect(field(page, 'نام خانوادگی')).toHaveValue('صدرنشین');
  await expect(field(page, 'شماره موبایل')).toHaveValue(person.mobile);

  await page.goto(link);
  await expect(page.getByRole('alert')).toContainText('استفاده شده');
  await expect(page.getByRole('link', { name: 'ثبت‌نام شرکت' })).toBeVisible();
});

test('a reset link sets a new password once, and then offers to restart', async ({ page }) => {
  const employer = await registerCompany();
  await page.goto('/forget-password');
  await fill(page, { 'ایمیل یا شماره موبایل': employer.email });
  await press(page, 'ارسال لینک');
  const link = await linkSentTo(page, employer);
  const reset = async (password) => {
    await page.goto(link);
    await fill(page, { 'رمز عبور': password, 'تکرار رمز عبور': password });
    await press(page, 'ذخیره و ورود');
  };

  await reset('new-secret');
  await expect(heading(page, 'داشبورد')).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await reset('third-secret');
  await page.getByRole('link', { name: 'شروع دوباره بازیابی' }).click();
  await page.getByRole('link', { name: 'بازگشت به صفحه ورود' }).click();
  await expect(heading(page, 'ورود به جذب')).toBeVisible();
  await logIn(page, employer.email, 'new-secret');
  await expect(heading(page, 'داشبورد')).toBeVisible();
});
