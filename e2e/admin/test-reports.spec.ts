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

async function answer(key, choose) {
  const path = `/api/v2/public/sittings/${key.linkId}`;
  const { items } = await api('POST', `${path}/start`, { body: key });
  const answers = items.map((_, index) => ({ index, value: choose(index) }));
  return api('POST', `${path}/finish`, { body: { ...key, answers } });
}

test("a manager compares a job's results, reads a report and prints it", async ({ page }) => {
  const employer = await registerCompany();
  const jobId = await createJob(employer, {}, shortForm);
  for (const name of ['آرش', 'بهار']) await apply(jobId, newPerson(name, 'نوری'));
  const { data: resumes } = await employer.call('GET', `/api/v2/resumes?jobId=${jobId}`);
  const selection = { resumes: resumes.map(({ id }) => ({ id })) };
  await employer.call('POST', '/api/v2/sittings', { selection, testId: 2, days: 3 });
  for (const { id, firstName } of resumes) {
    const { data } = await employer.call('GET', `/api/v2/resumes/${id}/sittings`);
    const { url } = await employer.call('POST', `/api/v2/sittings/${data[0].id}/links`, {});
    const key = { linkId: url.split('/').at(-3), resumeId: id, testId: 2 };
    await answer(key, () => [firstName === 'بهار' ? 4 : 0]);
  }

  await page.emulateMedia({ colorScheme: 'dark' });
  await useSession(page, employer);
  await page.goto(`/jobs/pipeline?jobId=${jobId}`);
  await page.getByRole('button', { name: 'گزینه‌های دیگر این فرصت شغلی' }).click();
  await page.getByRole('menuitem', { name: 'مقایسه نتایج آزمون‌ها' }).click();
  const names = page.getByRole('table').getByRole('link');
  await expect(names).toHaveText(['آرش نوری', 'بهار نوری']);
  await page.getByRole('button', { name: 'برون‌گرایی' }).click();
  await expect(names).toHaveText(['بهار نوری', 'آرش نوری']);
  await expectAccessible(page);

  await names.first().click();
  await expect(page.getByText('یک گزینه بارها پشت سر هم انتخاب شده است')).toBeVisible();
  await expect(page.getByText('در مصاحبه بپرسید')).toHaveCount(5);
  await expect(page.getByText('نسخه رسمی NEO نیست')).toBeVisible();
  await expectAccessible(page);

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('color', 'rgb(23, 32, 36)');
  await expect(page.getByRole('link').or(page.getByRole('button'))).toHaveCount(0);
});

test('a result of their own reads as written to its taker, on a phone', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.setViewportSize({ width: 360, height: 740 });
  const { linkId } = await api('POST', '/api/v2/public/tests/4/sittings', { body: {} });
  const { resultUrl } = await answer({ linkId, testId: 4 }, (index) => [index % 2]);

  await page.goto(resultUrl);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('نتیجه شما');
  await expect(page.getByRole('link', { name: 'شرکت در این آزمون' })).toHaveAttribute(
    'href',
    '/personality-test/4',
  );
  await expectAccessible(page);
  await page.getByRole('button', { name: 'کپی لینک' }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(resultUrl);

  await page.goto(resultUrl.slice(0, -4));
  await expect(page.getByRole('heading', { name: 'این نتیجه پیدا نشد' })).toBeVisible();
});
