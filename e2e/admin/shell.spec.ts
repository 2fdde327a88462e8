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

const heading = (page, name) => page.getByRole('heading', { level: 1, name });
const menuLink = (page, name) =>
  page.getByRole('navigation', { name: 'منوی اصلی' }).getByRole('link', { name });

async function signIn(page, name = undefined) {
  const employer = await registerCompany(name);
  await useSession(page, employer);
  return employer;
}

/** No operation can end a plan, so the profile is edited on its way. */
async function withProfile(page, changes) {
  await page.unroute('**/employer/profile');
  await page.route('**/employer/profile', async (route) => {
    const profile = await (await route.fetch()).json();
    await route.fulfill({ json: { ...profile, ...changes } });
  });
}

const refuse = (page, url, status, message = 'پاسخ سرور') =>
  page.route(url, (route) => route.fulfill({ status, json: { code: status, message } }));

test('the dashboard shows what came in, and the shell keeps its settings', async ({ page }) => {
  const employer = await signIn(page);
  const jobId = await createJob(employer, { title: 'انباردار' }, shortForm);
  await apply(jobId, newPerson('لاله', 'صدرنشین'));
  await page.goto('/');
  await expect(page.getByRole('definition')).toHaveText(['۱', '۱', '۰', '۰']);
  await expect(page.getByRole('link', { name: 'لاله صدرنشین' })).toHaveAttribute(
    'href',
    new RegExp(`^/jobs/pipeline\\?jobId=${jobId}&resumeId=\\d+$`),
  );
  await expect(page.getByRole('region', { name: 'فرصت‌های شغلی فعال' })).toContainText('انباردار');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();

  await page.getByRole('button', { name: 'جمع کردن منو' }).click();
  await menuLink(page, 'پشتیبانی').hover();
  await expect(page.getByRole('tooltip')).toHaveText('پشتیبانی');
  await page.getByRole('button', { name: 'حساب کاربری' }).click();
  await page.getByRole('menuitemcheckbox', { name: 'تیره' }).click();
  await page.getByRole('button', { name: 'حساب کاربری' }).click();
  await page.getByRole('menuitemcheckbox', { name: 'English' }).click();
  await expect(page.getByRole('link', { name: 'Settings' })).toBeVisible();

  await page.goto('/financial');
  await expect(page).toHaveURL('/financial/plans');
  await expect(page).toHaveTitle('Subscription | Jazb');
  await expect(page.getByRole('button', { name: 'Expand the menu' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('dir', 'ltr');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expectAccessible(page);

  await page.goto('/no/such/page');
  await expect(page).toHaveURL('/404');
  await expect(heading(page, 'Page not found')).toBeVisible();
});

test('on a phone, the menu leads to embed code that follows the options', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const employer = await signIn(page);
  await createJob(employer, { title: 'پشتیبان دورکار', isRemote: true });
  const jobId = await createJob(employer, { title: 'انباردار' });
  await page.goto('/dashboard');
  await page.getByRole('button', { name: 'منوی اصلی' }).click();
  await menuLink(page, 'تنظیمات').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.getByRole('navigation', { name: 'تنظیمات' }).getByRole('button').click();
  await page.getByRole('link', { name: 'اتصال به وب‌سایت' }).click();

  const [code, preview] = [page.getByRole('code'), page.getByRole('region', { name: 'پیش‌نمایش' })];
  await expect(code).toHaveText(
    `<script async src="${process.env.JAZB_URL}/embed/jobboard.js" data-company="${employer.slug}"></script>`,
  );
  await expect(preview.getByText('انباردار')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('checkbox', { name: 'فقط دورکاری' }).click();
  await expect(code).toContainText('data-remote="true"');
  await expect(preview.getByText('پشتیبان دورکار')).toBeVisible();
  await expect(preview.getByText('انباردار')).toHaveCount(0);

  await page.goto(`/setting/integration?jobId=${jobId}`);
  await page.getByRole('radio', { name: 'English' }).click();
  await page.getByRole('tab', { name: 'وردپرس' }).click();
  await expect(code).toContainText(`data-job="${jobId}" data-lang="en"></div>`);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.goto(await page.getByRole('link', { name: 'jobOpportunity' }).getAttribute('href'));
  await expect(page.getByRole('heading', { name: 'انباردار' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Copy link' })).toBeVisible();
});

test('the guard follows the plan and the rights', async ({ page }) => {
  await signIn(page);
  await withProfile(page, { remainingDaysOfActivePlan: 3 });
  await page.goto('/dashboard');
  await expect(page.getByRole('link', { name: '۳ روز تا پایان اشتراک' })).toBeVisible();

  await withProfile(page, { remainingDaysOfActivePlan: 0 });
  await refuse(page, '**/api/v2/forms', 402);
  await menuLink(page, 'تنظیمات').click();
  await expect(page).toHaveURL('/financial/plans?endPlan=true');
  await expect(page.getByRole('main')).toContainText('اشتراک به پایان رسیده است');
  await page.goto('/dashboard');
  await expect(page).toHaveURL('/financial/plans?endPlan=true');

  await withProfile(page, {
    remainingDaysOfActivePlan: null,
    plan: null,
    canSee: ['billing.view'],
  });
  await page.goto('/setting/integration');
  await expect(heading(page, /دسترسی/)).toBeVisible();
  await menuLink(page, 'مالی').click();
  await expect(page.getByText('نیازی به اشتراک نیست')).toBeVisible();
});

test('each kind of failure has its page and its way back', async ({ page }) => {
  await signIn(page);
  const firstSteps = page.getByText('سه قدم تا اولین رزومه');
  const retry = page.getByRole('button', { name: 'تلاش دوباره' });
  const dashboard = '**/api/v2/dashboard';

  await refuse(page, dashboard, 403, 'این بخش برای نقش شما بسته است');
  await page.goto('/dashboard');
  await expect(page.getByRole('main')).toContainText('این بخش برای نقش شما بسته است');

  await refuse(page, dashboard, 503);
  await page.reload();
  await expect(heading(page, 'به‌روزرسانی')).toBeVisible();
  await page.unroute(dashboard);
  await page.getByRole('button', { name: 'بررسی دوباره' }).click();
  await expect(firstSteps).toBeVisible();

  await page.route('**/plans-page*', (route) => route.abort());
  await menuLink(page, 'مالی').click();
  await expect(heading(page, 'این صفحه بارگیری نشد')).toBeVisible();
  await expect(menuLink(page, 'داشبورد')).toBeVisible();
  await page.unroute('**/plans-page*');
  await retry.click();
  await expect(heading(page, 'اشتراک')).toBeVisible();

  await page.evaluate(() => localStorage.setItem('jazb.employer.accessToken', 'expired'));
  await menuLink(page, 'داشبورد').click();
  await expect(firstSteps).toBeVisible();

  const token = await page.evaluate(() => localStorage.getItem('jazb.employer.accessToken'));
  await page.request.post('/api/v2/logout', {
    headers: { authorization: `Bearer ${token}` },
    data: {},
  });
  await menuLink(page, 'تنظیمات').click();
  await expect(page).toHaveURL('/login?next=%2Fsetting%2Fform');
});
