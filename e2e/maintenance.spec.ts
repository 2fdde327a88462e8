import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { createJob, registerCompany, shortForm, useSession } from './support/api';
import { scriptTag, test } from './support/host-site';
import { startJazb } from './support/jazb-process';
import { openConsole } from './support/operator';
import { button, expectReceived, fillContact, send } from './widget/support';

// Maintenance closes a whole server, so this one is its own.
const sharedUrl = process.env.JAZB_URL;
let jazb: Awaited<ReturnType<typeof startJazb>>;
test.beforeAll(async () => {
  test.setTimeout(240_000);
  jazb = await startJazb();
  process.env.JAZB_URL = jazb.url;
});
test.afterAll(async () => {
  process.env.JAZB_URL = sharedUrl;
  await jazb?.stop();
});

test('maintenance turns everyone away, and gives each their place back', async ({
  browser,
  site,
}) => {
  const context = await browser.newContext({ baseURL: jazb.url });
  const [desk, recruiter, seeker, applicant] = await Promise.all(
    Array.from({ length: 4 }, () => context.newPage()),
  );
  const employer = await registerCompany();
  await createJob(employer, {}, shortForm);
  await applicant.goto(site.page(scriptTag({ company: employer.slug })));
  await applicant.getByRole('link', { name: 'کارشناس فروش' }).click();
  await fillContact(applicant);
  await useSession(recruiter, employer);

  const message = 'تا ساعت ۲۳ برمی‌گردیم.';
  async function press(name) {
    await button(desk, name).click();
    await button(desk.getByRole('alertdialog'), name).click();
    await expect(desk.getByRole('alertdialog')).toBeHidden();
  }
  await openConsole(desk);
  await desk.getByRole('link', { name: 'حالت به‌روزرسانی' }).click();
  await desk.getByLabel('پیام برای کاربران').fill(message);
  await press('شروع به‌روزرسانی');
  await desk.reload();
  await expect(desk.getByText('حالت به‌روزرسانی روشن است')).toBeVisible();
  await expectAccessible(desk);

  const places = new Map([
    [recruiter, '/ticket/index?status=closed'],
    [seeker, '/jobseeker-auth/login'],
  ]);
  for (const [page, path] of places) {
    await page.goto(path);
    await expect(page).toHaveURL(/\/maintenance\?/);
    await expect(page.getByText(message)).toBeVisible();
  }
  await send(applicant);
  await expect(applicant.getByRole('alert')).toContainText(message);

  await press('پایان به‌روزرسانی');
  await button(applicant, 'تأیید و ارسال').click();
  await expectReceived(applicant);
  for (const [page, path] of places) await expect(page).toHaveURL(path, { timeout: 25_000 });
  await context.close();
});
