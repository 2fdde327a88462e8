import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { api } from '../support/api';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

test("a board's search becomes an alert, and a digest's link unsubscribes with an undo", async ({
  page,
}) => {
  const login = { username: 'seeker@example.com', password: 'demo1234' };
  const grant = await api('POST', '/api/v2/jobseeker/login', { body: login });
  const saved = async () =>
    (await api('GET', '/api/v2/jobseeker/alerts', { token: grant.access_token })).data;

  const { data: mails } = await api('GET', `/api/v2/outbox?q=${login.username}`);
  const [link] = /\/jobseeker-alerts\/unsubscribe\/[\w-]+/.exec(
    mails.map(({ text }) => text).join(' '),
  );
  await page.goto(link);
  await expect(page.getByRole('heading', { name: 'اشتراک شما لغو شد' })).toBeVisible();
  expect((await saved())[0].status).toBe('unsubscribed');
  await expectAccessible(page);
  await button(page, 'پشیمان شدم، باز هم بفرستید').click();
  const isOnAgain = page.getByRole('heading', { name: 'خبرنامه دوباره فعال شد' });
  await expect(isOnAgain).toBeVisible();
  await page.reload();
  await expect(isOnAgain).toBeVisible();
  expect((await saved())[0].status).toBe('active');

  await page.evaluate(({ access_token, refresh_token }) => {
    localStorage.setItem('jazb.jobseeker.accessToken', access_token);
    localStorage.setItem('jazb.jobseeker.refreshToken', refresh_token);
  }, grant);
  await page.goto('/nano?q=شیمی&degreeId=4');
  await page.locator('a[href^="/jobseeker/preferences?new"]').first().click();
  const form = page.getByRole('dialog');
  await expect(form.getByLabel('عنوان شغل یا مهارت')).toHaveValue('شیمی');
  await form.getByLabel('استان').selectOption({ label: 'اصفهان' });
  await form.getByRole('radio', { name: 'هر سه روز' }).check();
  await form.getByRole('radio', { name: 'پیامک' }).check();
  await expectAccessible(page);
  await button(form, 'ذخیره').click();

  const card = page.getByRole('listitem').filter({ hasText: 'شیمی، اصفهان' });
  await expect(card).toContainText(/هر سه روز، با پیامک.*کاریابی نانو.*کارشناسی/);
  await button(card, 'ویرایش').click();
  await form.getByRole('radio', { name: 'هر هفته' }).check();
  await button(form, 'ذخیره').click();
  await expect(card).toContainText('هر هفته');
  await card.getByRole('switch').click();
  await expect(card).toContainText('متوقف است');
  expect((await saved()).at(-1)).toMatchObject({
    filter: { q: 'شیمی', degreeId: 4 },
    intervalDays: 7,
    status: 'paused',
  });
  await expectAccessible(page);
  await button(card, 'حذف').click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'حذف' }).click();
  await expect(card).toBeHidden();
});
