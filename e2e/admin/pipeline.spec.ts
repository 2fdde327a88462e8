import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import {
  apply,
  createJob,
  newPerson,
  registerCompany,
  resumePdf,
  shortForm,
  useSession,
} from '../support/api';
import {
  archiveTarget,
  card,
  column,
  dragCard,
  dropCard,
  expectPdfDrawn,
  liftCard,
  rejectFor,
  scrollUntil,
} from '../support/board';

const [fresh, review, interview, hired] = ['رزومه‌های جدید', 'بررسی اولیه', 'مصاحبه', 'استخدام‌شده'];
const moveRequests = '**/api/v2/resumes/*/steps';

async function openBoard(page, applications) {
  const employer = await registerCompany();
  const fields = [...shortForm.fields, { key: 'file', mode: 'optional' }];
  const jobId = await createJob(employer, {}, { fields });
  for (const application of applications) await apply(jobId, application);
  await useSession(page, employer);
  await page.goto(`/jobs/pipeline?jobId=${jobId}`);
  const { steps } = await employer.call('GET', `/api/v2/jobs/${jobId}/board`);
  return { employer, steps };
}

function withFile(person, bytes, name) {
  const form = new FormData();
  for (const key of ['firstName', 'lastName', 'mobile']) form.set(key, person[key]);
  form.set('file', new Blob([bytes]), name);
  return form;
}

test('a keyboard move shows at once, rolls back, and yields to a colleague', async ({ page }) => {
  const crowd = Array.from({ length: 25 }, () => newPerson());
  const people = [newPerson('نخستین', 'متقاضی'), ...crowd, newPerson('نیما', 'راد')];
  const { employer, steps } = await openBoard(page, people);
  const nimaIn = (step) => card(column(page, step), 'نیما راد');
  const colleagueMoves = (step) =>
    employer.call('PUT', `/api/v2/resumes/${steps[0].data[0].id}/steps`, { newStepId: step.id });

  await expect(column(page, fresh).getByRole('heading')).toHaveText(`${fresh} ۲۷`);
  expect(steps[0].nextCursor).not.toBeNull();
  await nimaIn(fresh).focus();
  await scrollUntil(column(page, fresh).getByRole('list'), card(page, 'نخستین متقاضی'));
  await expectAccessible(page);

  await expect(nimaIn(fresh)).toBeFocused();
  await page.keyboard.press('Shift+ArrowLeft');
  await page.keyboard.press('Shift+ArrowLeft');
  await expect(nimaIn(interview)).toBeFocused();
  const announcement = page.locator('[aria-live] li', { hasText: `«${interview}» منتقل شد` });
  await announcement.getByRole('button', { name: 'برگرداندن' }).click();
  await expect(page.getByText(`نیما راد به «${review}» منتقل شد`).first()).toBeVisible();
  await expect(nimaIn(review)).toBeVisible();

  let cutConnection = () => {};
  const cut = new Promise<void>((resolve) => {
    cutConnection = resolve;
  });
  await page.route(moveRequests, (route) => cut.then(() => route.abort()), { times: 1 });
  await nimaIn(review).press('Shift+ArrowRight');
  await expect(nimaIn(fresh)).toBeFocused();
  await expect(column(page, fresh).getByRole('heading')).toHaveText(`${fresh} ۲۷`);
  cutConnection();
  await expect(page.getByText('ارتباط با سرور برقرار نشد')).toBeVisible();
  await expect(nimaIn(review)).toBeFocused();

  await page.route(moveRequests, (route) => colleagueMoves(steps[4]).then(() => route.continue()), {
    times: 1,
  });
  await page.keyboard.press('Shift+ArrowLeft');
  await expect(page.getByText('همکارتان همین حالا این رزومه را جابه‌جا کرد')).toBeVisible();
  await expect(nimaIn(hired)).toBeVisible();

  await colleagueMoves(steps[2]);
  await expect(nimaIn(interview)).toBeVisible();
  await scrollUntil(column(page, fresh).getByRole('list'), card(page, 'نخستین متقاضی'));
  const last = column(page, fresh).getByRole('listitem').last();
  await expect(last).toHaveAttribute('aria-posinset', '26');

  // The R key of a Persian layout.
  await nimaIn(interview).dispatchEvent('keydown', { key: 'ق', code: 'KeyR' });
  await expect(page.getByRole('dialog', { name: 'رد کردن رزومه نیما راد' })).toBeVisible();
});

test('a card is dragged past the edge, rejected with a reason, and returned', async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 700 });
  await openBoard(page, [newPerson('نیما', 'راد')]);

  await expect(column(page, hired)).not.toBeInViewport();
  await liftCard(page, 'نیما راد');
  await page.mouse.move(4, 300);
  await expect(column(page, hired)).toBeInViewport({ ratio: 0.99 });
  await dropCard(page, column(page, hired));
  await expect(card(column(page, hired), 'نیما راد')).toBeVisible();

  await dragCard(page, 'نیما راد', archiveTarget(page));
  await page.getByRole('button', { name: 'رد و بایگانی' }).press('Enter');
  const reasons = page.getByRole('combobox', { name: 'دلایل رد' });
  await expect(reasons).toHaveAccessibleDescription('دست‌کم یک دلیل رد انتخاب کنید');
  await expectAccessible(page);
  await rejectFor(page, 'پاسخ ندادن به تماس', 'سه بار تماس گرفتیم');
  await expect(card(page, 'نیما راد')).toBeHidden();

  await page.getByRole('radio', { name: 'بایگانی (۱)' }).click();
  const row = page.getByRole('row', { name: /نیما راد/ });
  await expect(row).toContainText('پاسخ ندادن به تماس');
  await row.getByRole('button', { name: 'بازگرداندن به چرخه استخدام' }).click();
  await expect(page.getByText(`نیما راد به «${hired}» بازگشت`)).toBeVisible();

  await page.getByRole('radio', { name: 'در چرخه استخدام (۱)' }).click();
  await card(column(page, hired), 'نیما راد').click();
  await page.getByRole('tab', { name: 'تاریخچه' }).click();
  await expect(page.getByRole('tabpanel').getByRole('listitem')).toHaveText([
    /بازگشت به چرخه/,
    /پاسخ ندادن به تماس.*سه بار تماس گرفتیم/,
    /انتقال از/,
    /رزومه دریافت شد/,
  ]);
});

test('the panel draws a Persian PDF, explains a broken one, and keeps its order', async ({
  page,
}) => {
  const pdf = readFileSync(resumePdf);
  const laleh = newPerson('لاله', 'صدرنشین');
  await openBoard(page, [
    withFile(newPerson('نیما', 'راد'), pdf.subarray(0, 4000), 'cut.pdf'),
    withFile(laleh, pdf, basename(resumePdf)),
    { ...laleh, lastName: 'دیگری' },
  ]);

  await card(page, 'لاله صدرنشین').click();
  const panel = page.getByRole('dialog');
  const rightToLeft = new Set(await expectPdfDrawn(page));
  await expect(panel.getByRole('region', { name: 'پیش‌نمایش فایل' })).toContainText(
    'نام لاله نام خانوادگی صدرنشین',
  );
  await expectAccessible(page);

  const downloading = page.waitForEvent('download');
  await panel
    .getByRole('button', { name: /^دانلود/ })
    .first()
    .click();
  expect(readFileSync(await (await downloading).path()).equals(pdf)).toBe(true);

  await panel.getByRole('tab', { name: /ارسال‌های بعدی/ }).click();
  await expect(panel.getByRole('tabpanel')).toContainText(/لاله دیگری.*تأییدنشده/);

  await panel.getByRole('button', { name: `انتقال به «${review}»` }).click();
  await expect(panel).toHaveAccessibleName(`لاله صدرنشین ${review}`);
  await panel.getByRole('button', { name: 'رزومه بعدی' }).click();
  await expect(panel.getByText('این فایل آسیب دیده است')).toBeVisible();

  // A canvas inherits the page's direction, which would shift every glyph by its own width.
  await page.evaluate(() => document.documentElement.setAttribute('dir', 'ltr'));
  await panel.getByRole('button', { name: 'رزومه قبلی' }).click();
  const leftToRight = await expectPdfDrawn(page);
  const unmoved = leftToRight.filter((pixel) => rightToLeft.has(pixel));
  expect(unmoved.length / leftToRight.length).toBeGreaterThan(0.9);

  await page.goto(`/resumes?q=${laleh.mobile}`);
  await expect(page.getByRole('row')).toHaveText([/متقاضی/, new RegExp(`لاله صدرنشین.*${review}`)]);
  await page.getByRole('link', { name: 'لاله صدرنشین' }).click();
  await page.getByRole('link', { name: 'باز کردن در صفحه کامل' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('لاله صدرنشین');
  await expectPdfDrawn(page);
});
