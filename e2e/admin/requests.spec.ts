import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { api, newPerson, registerCompany, signedIn, useSession } from '../support/api';
import { choose, publishJob, select } from '../support/job-editor';

const requests = '/api/v2/recruitment-requests';
const button = (within, name) => within.getByRole('button', { name, exact: true });
const link = (within, name) => within.getByRole('link', { name, exact: true });
const textbox = (within, name) => within.getByRole('textbox', { name });
const region = (page, name) => page.getByRole('region', { name, exact: true });
const group = (page, name) => page.getByRole('group', { name, exact: true });
const standing = (page) => region(page, 'وضعیت و اقدام‌ها');
const overrides = (page) => region(page, 'تصمیم خارج از گردش');
const history = (page) => region(page, 'تاریخچه درخواست').getByRole('listitem');
const rows = (page) => page.getByRole('table').locator('tbody tr');
const dayFromNow = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

/** Names in a sentence stand between direction marks. */
const sentence = (text) => new RegExp([...text].join('[\u2068\u2069]*').replaceAll('.', '\\.'));

async function addMember(senior, firstName, roleName, departmentId = null) {
  const { data: roles } = await senior.call('GET', '/api/v2/roles');
  const roleId = roles.find(({ name }) => name === roleName).id;
  const person = newPerson(firstName, 'راد');
  await senior.call('POST', '/api/v2/members', { ...person, roleId, departmentId });
  const body = { username: person.mobile, password: person.password, userTypeId: '2' };
  return signedIn(person, await api('POST', '/api/v2/login', { body }));
}

async function setUpCompany() {
  const senior = await registerCompany();
  const { id: departmentId } = await senior.call('POST', '/api/v2/departments', { name: 'فنی' });
  const manager = await addMember(senior, 'نیما', 'مدیر واحد', departmentId);
  const hr = await addMember(senior, 'مینا', 'مدیر منابع انسانی');
  return { senior, manager, hr, departmentId };
}

async function tick(page, within, label, option) {
  await within.getByRole('combobox', { name: label }).click();
  await page.getByRole('option', { name: option }).click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('listbox')).toBeHidden();
}

async function submit(page, name) {
  await button(page.getByRole('dialog'), name).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('three people take a request through a new flow to a published job', async ({ page }) => {
  const { senior, manager, hr } = await setUpCompany();
  await addMember(senior, 'کاوه', 'مصاحبه‌کننده');

  await test.step('the senior user gives the department a flow', async () => {
    await useSession(page, senior);
    await page.goto('/setting/request-flow');
    await link(page, 'گردش جدید').click();
    await textbox(page, 'نام گردش').fill('گردش فنی');
    await tick(page, page, 'واحدها', 'فنی');
    await button(page, 'ذخیره').click();
    await expect(textbox(page, 'نام مرحله')).toBeFocused();
    await expect(textbox(page, 'نام مرحله')).toHaveAttribute('aria-invalid', 'true');
    await textbox(page, 'نام مرحله').fill('بودجه');
    await button(page, 'ذخیره').click();
    const budget = group(page, 'بودجه');
    await expect(budget.getByText('دست‌کم یک تأییدکننده انتخاب کنید')).toBeVisible();
    await budget.getByRole('combobox', { name: 'تأییدکنندگان' }).click();
    await expect(page.getByRole('option')).toHaveCount(3);
    await expect(page.getByRole('option', { name: 'کاوه' })).toBeHidden();
    await page.getByRole('option', { name: 'سارا' }).click();
    await page.keyboard.press('Escape');

    await button(page, 'افزودن مرحله').click();
    await page.keyboard.insertText('کارگزینی');
    const review = group(page, 'کارگزینی');
    await tick(page, review, 'تأییدکنندگان', 'مینا');
    await review.getByRole('checkbox', { name: 'پیامک' }).check();
    await button(review, 'الگوی جدید').click();
    const dialog = page.getByRole('dialog');
    await textbox(dialog, 'نام الگو').fill('درخواست تازه');
    const pattern = textbox(dialog, 'متن پیام');
    await pattern.fill(' را ببینید');
    await pattern.press('Home');
    await button(dialog, 'عنوان شغلی').click();
    await page.keyboard.insertText(' تازه');
    await expect(pattern).toHaveValue('{title} تازه را ببینید');
    await button(dialog, 'ذخیره').click();
    await expect(select(review, 'الگوی پیام')).toContainText('درخواست تازه');
    await expect(review.getByRole('figure')).toContainText('کارشناس فروش تازه را ببینید');
    await expect(review.getByRole('figure')).toContainText('۲ بخش پیامک');
    await button(page, 'جابه‌جایی «کارگزینی»').press('ArrowUp');
    await expectAccessible(page);
    await button(page, 'ذخیره').click();
    await expect(rows(page).filter({ hasText: 'گردش فنی' })).toContainText(/کارگزینی.*بودجه.*فنی/);
  });

  await test.step('the department manager asks, and corrects the request', async () => {
    await useSession(page, manager);
    await page.goto('/recruitment-requests');
    await expect(page).toHaveURL('/recruitment-requests/index');
    await link(page, 'درخواست جدید').click();
    await expect(region(page, 'مراحلی که درخواست طی می‌کند').getByRole('listitem')).toHaveText([
      /کارگزینی.*مینا راد/,
      /بودجه.*سارا کریمی/,
    ]);
    await textbox(page, 'عنوان شغلی').fill('مهندس شبکه');
    await page.getByRole('radio', { name: 'فوری', exact: true }).click();
    await select(page, 'دسته شغلی').click();
    await page.getByRole('option').first().click();
    await choose(page, 'نوع همکاری', 'تمام‌وقت');
    await choose(page, 'استان', 'تهران');
    await textbox(page, 'شرح شغل و وظایف').fill('نگهداری <b>شبکه</b>');
    await button(page, 'ثبت درخواست').click();
    await expect(textbox(page, 'دلیل درخواست')).toBeFocused();
    await textbox(page, 'دلیل درخواست').fill('دفتر تازه');
    await expectAccessible(page);
    await button(page, 'ثبت درخواست').click();

    await expect(standing(page).getByRole('button')).toHaveText(['لغو درخواست']);
    await link(page, 'ویرایش').click();
    await textbox(page, 'تعداد نفرات').fill('۳');
    await button(page, 'ذخیره').click();
    await expect(region(page, 'مشخصات درخواست')).toContainText(/۳.*فوری.*تهران.*<b>شبکه<\/b>/);
    await expect(overrides(page)).toBeHidden();
  });
  const address = page.url();

  await test.step('the HR manager follows a reminder and confirms', async () => {
    const unread = async () => (await hr.call('GET', '/api/v2/notifications')).unreadCount;
    await expect.poll(unread).toBeGreaterThan(0);
    await useSession(page, hr);
    await page.goto('/recruitment-requests/users');
    await expect(page.getByRole('tab', { selected: true })).toHaveText('در انتظار شما۱');
    await expect(rows(page)).toHaveText([/مهندس شبکه.*نیما راد.*فنی۳فوری۱ از ۲کارگزینی/]);
    await expectAccessible(page);
    await page.getByRole('button', { name: /^اعلان‌ها: . خوانده‌نشده$/ }).click();
    const reminder = page.getByRole('link', { name: 'مهندس شبکه تازه را ببینید' }).first();
    await expect(reminder).toContainText('خوانده‌نشده');
    await expectAccessible(page);
    await reminder.click();
    await expect(page).toHaveURL(address);
    await expect(button(page, 'اعلان‌ها')).toBeVisible();

    await expect(link(page, 'تعیین جانشین')).toHaveAttribute('href', '/setting/edit-user');
    await button(standing(page), 'تأیید').click();
    await textbox(page, 'یادداشت').fill('در چارت هست');
    await submit(page, 'تأیید درخواست');
    await expect(standing(page)).toHaveText(
      sentence('این درخواست در مرحله «بودجه» در انتظار تصمیم سارا کریمی است.'),
    );
  });

  await test.step('the senior user confirms from the dashboard', async () => {
    await useSession(page, senior);
    await page.goto('/dashboard');
    await region(page, 'درخواست‌های در انتظار شما').getByText('مهندس شبکه').click();
    await button(standing(page), 'تأیید').click();
    await submit(page, 'تأیید درخواست');
    await expect(standing(page)).toContainText('آماده انتشار است');
    await expectAccessible(page);
  });

  await test.step('the HR manager publishes it', async () => {
    await useSession(page, hr);
    await page.goto(address);
    await link(page, 'انتشار به‌صورت فرصت شغلی').click();
    await expect(textbox(page, 'عنوان شغلی')).toHaveValue('مهندس شبکه');
    const jobId = await publishJob(page);
    expect(JSON.stringify(await api('GET', `/api/v2/public/jobs/${jobId}`))).toContain(
      'مهندس شبکه',
    );

    await useSession(page, manager);
    await page.goto(address);
    await expect(history(page)).toHaveText([
      sentence('مینا راد درخواست را به‌صورت فرصت شغلی منتشر کرد.'),
      sentence('سارا کریمی درخواست را در مرحله «بودجه» تأیید کرد.'),
      /مینا راد.*کارگزینی.*در چارت هست/,
      sentence('نیما راد درخواست را ویرایش کرد.'),
      sentence('نیما راد درخواست را ثبت کرد.'),
    ]);
    await link(page, 'دیدن فرصت شغلی').click();
    await expect(page).toHaveURL(`/jobs/pipeline?jobId=${jobId}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('مهندس شبکه');
  });
});

test('on a phone, a request is postponed, overtaken, overridden and ended', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const { senior, manager, hr, departmentId } = await setUpCompany();
  const standIn = await addMember(senior, 'رها', 'مدیر واحد');
  const step = { type: 'any', approverIds: [hr.userId], channels: [] };
  await senior.call('POST', '/api/v2/request-flows', {
    name: 'گردش فنی',
    departmentIds: [departmentId],
    steps: ['کارگزینی', 'بودجه', 'قرارداد'].map((name) => ({ ...step, name })),
  });
  await hr.call('PUT', '/api/v2/account/stand-in', {
    standIn: { userId: standIn.userId, until: dayFromNow(5) },
  });
  const details = { headcount: 1, priority: 2, reason: 'کار زیاد است' };
  const { id } = await manager.call('POST', requests, { ...details, title: 'انباردار' });
  await manager.call('POST', requests, { ...details, title: 'راننده' });
  const dialog = page.getByRole('dialog');
  async function hrDecides(action, rest = {}) {
    const { round } = await hr.call('GET', `${requests}/${id}`);
    await hr.call('POST', `${requests}/${id}/${action}`, { round, ...rest });
  }

  await test.step('a stand-in postpones it, finds it by its status and brings it back', async () => {
    await useSession(page, standIn);
    await page.goto(`/recruitment-requests/show?requestId=${id}`);
    await expect(region(page, 'مراحل تأیید')).toContainText('جانشین: رها راد');
    await button(page, 'تعویق').click();
    await button(dialog, 'تعویق درخواست').click();
    await expect(dialog.getByLabel('تاریخ بازگشت')).toHaveAttribute('aria-invalid', 'true');
    await dialog.getByLabel('تاریخ بازگشت').fill('۱۴۴۰/۰۱/۱۵');
    await submit(page, 'تعویق درخواست');
    await expect(history(page).first()).toContainText(
      sentence('رها راد به جانشینی از مینا راد درخواست را تا ۱۵ فروردین ۱۴۴۰ به تعویق انداخت.'),
    );

    await link(page.getByRole('main'), 'درخواست‌های همکاران').click();
    await expect(rows(page)).toHaveText([/راننده/]);
    await page.getByRole('tab', { name: 'همه درخواست‌ها' }).click();
    await choose(page, 'وضعیت', 'به‌تعویق‌افتاده');
    await page.reload();
    await expect(rows(page)).toHaveText([/انباردار.*بازگشت در ۱۵ فروردین ۱۴۴۰/]);
    await link(page, 'انباردار').click();
    await button(page, 'بازگرداندن به بررسی').click();
    await submit(page, 'بازگرداندن درخواست');
  });

  await test.step('a decision that comes second is explained, and keeps its note', async () => {
    await button(page, 'تأیید').click();
    await textbox(dialog, 'یادداشت').fill('موافقم');
    await hrDecides('confirm');
    await button(dialog, 'تأیید درخواست').click();
    await expect(dialog).toContainText(
      sentence('مینا راد درخواست را در مرحله «کارگزینی» تأیید کرد.'),
    );
    await expect(dialog).toContainText('مرحله فعلی: بودجه');
    await expect(textbox(dialog, 'یادداشت')).toHaveValue('موافقم');
    await expectAccessible(page);

    await hrDecides('postpone', { until: dayFromNow(9) });
    await button(dialog, 'تأیید درخواست').click();
    await expect(dialog).toContainText('این اقدام دیگر برای شما ممکن نیست');
    await expect(button(dialog, 'تأیید درخواست')).toBeDisabled();
    await button(dialog, 'بازگشت').click();
    await button(page, 'تغییر مرحله').click();
    await expect(dialog.getByRole('radio')).toHaveCount(1);
    await dialog.getByRole('radio', { name: 'کارگزینی' }).click();
    await submit(page, 'تغییر مرحله درخواست');
    await expect(history(page).first()).toContainText(/کارگزینی.*موافقم/);
  });

  await test.step('editing and deleting the flow leave the request as it was', async () => {
    await useSession(page, senior);
    await page.goto('/setting/request-flow');
    await link(page, 'ویرایش گردش فنی').click();
    await button(group(page, 'بودجه'), 'حذف مرحله').click();
    await button(page, 'ذخیره').click();
    await expect(rows(page).filter({ hasText: 'گردش فنی' })).toContainText('کارگزینیقرارداد');
    await button(page, 'حذف گردش فنی').click();
    await button(page, 'بله، حذف شود').click();
    await expect(rows(page)).toHaveCount(1);
    await page.goto(`/recruitment-requests/show?requestId=${id}`);
    await expect(region(page, 'مراحل تأیید')).toContainText(/کارگزینی.*بودجه.*قرارداد/);
  });

  await test.step('a senior user must say why they skip a step', async () => {
    await button(overrides(page), 'تغییر مرحله').click();
    await dialog.getByRole('radio', { name: 'قرارداد' }).click();
    await button(dialog, 'تغییر مرحله درخواست').click();
    const reason = textbox(dialog, 'دلیل تصمیم خارج از گردش');
    await expect(reason).toHaveAttribute('aria-invalid', 'true');
    await reason.fill('مصوبه هیئت‌مدیره');
    await submit(page, 'تغییر مرحله درخواست');
    await expect(history(page).first()).toContainText(/قرارداد.*خارج از گردش.*مصوبه هیئت‌مدیره/);
    await expect(standing(page).getByRole('button')).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await button(overrides(page), 'رد کردن').click();
    await reason.fill('بودجه نرسید');
    await submit(page, 'رد درخواست');
    await expect(standing(page)).toHaveText(/«قرارداد» رد شده است.*بودجه نرسید/);
    await expect(overrides(page)).toBeHidden();
  });

  await test.step('the requester withdraws the other', async () => {
    await useSession(page, manager);
    await page.goto(`/recruitment-requests/create?requestId=${id}`);
    await expect(page.getByText('نمی‌توانید این درخواست را ویرایش کنید')).toBeVisible();
    await page.goto('/recruitment-requests/index');
    await page.getByRole('searchbox').fill('راننده');
    await page.keyboard.press('Enter');
    await expect(rows(page)).toHaveCount(1);
    await link(page, 'راننده').click();
    await button(page, 'لغو درخواست').click();
    await submit(page, 'لغو درخواست');
    await expect(standing(page)).toContainText('این درخواست لغو شده است.');
    await expect(standing(page).getByRole('button')).toHaveCount(0);
    const title = await page.getByRole('heading', { level: 1 }).innerText();
    await link(standing(page), 'درخواست دوباره').click();
    await expect(textbox(page, 'عنوان شغلی')).toHaveValue(title);
  });
});

test('the screens say who stood in, who took over, and who cannot approve', async ({ page }) => {
  const { senior, manager, hr, departmentId } = await setUpCompany();
  const head = await addMember(senior, 'رها', 'مدیر واحد');
  const leaver = await addMember(senior, 'بهرام', 'مدیر واحد');
  await addMember(senior, 'کاوه', 'مصاحبه‌کننده');
  const step = (name, { userId }) => ({ name, type: 'any', approverIds: [userId], channels: [] });
  await senior.call('POST', '/api/v2/request-flows', {
    name: 'گردش فنی',
    departmentIds: [departmentId],
    steps: [step('کارگزینی', hr), step('بودجه', leaver)],
  });
  await hr.call('PUT', '/api/v2/account/stand-in', {
    standIn: { userId: head.userId, until: dayFromNow(5) },
  });
  const details = { title: 'انباردار', headcount: 1, priority: 2, reason: 'کار زیاد است' };
  const { id } = await manager.call('POST', requests, details);
  const { round } = await head.call('GET', `${requests}/${id}`);
  await head.call('POST', `${requests}/${id}/confirm`, { round });

  await useSession(page, senior);
  await page.goto('/setting/request-flow');
  await link(page, 'ویرایش گردش فنی').click();
  const approvers = group(page, 'بودجه').getByRole('combobox', { name: 'تأییدکنندگان' });
  await expect(approvers).toContainText('بهرام');
  await page.route('**/api/v2/request-flows/*', (route) =>
    route.fulfill({
      status: 422,
      json: { code: 422, message: 'نادرست', errors: { 'steps.1.approverIds': 'اجازه ندارد' } },
    }),
  );
  await button(page, 'ذخیره').click();
  await expect(approvers).toHaveAccessibleDescription(/اجازه ندارد/);
  await expect(approvers).toBeFocused();

  await page.goto('/setting/members');
  await button(page, 'حذف سارا کریمی').press('Enter');
  await expect(page.getByText('تنها کاربر ارشد شرکت است').first()).toBeVisible();
  await expect(page.getByRole('alertdialog')).toBeHidden();
  await button(page, 'حذف بهرام راد').click();
  await page.getByRole('alertdialog').getByRole('combobox').click();
  await page.getByRole('option', { name: 'مینا' }).click();
  await button(page, 'حذف همکار').click();
  await expect(page.getByRole('alertdialog')).toBeHidden();
  await page.goto(`/recruitment-requests/show?requestId=${id}`);
  await expect(region(page, 'مراحل تأیید')).toContainText('با تأیید جانشین، رها راد');
  await expect(history(page).first()).toContainText(/بهرام راد.*از شرکت رفت.*مینا راد/);

  await page.goto('/setting/departments');
  await button(page, 'واحد جدید').click();
  await textbox(page, 'نام واحد').fill('انبار');
  await page.keyboard.press('Escape');
  await button(page, 'ادامه ویرایش').click();
  await expect(textbox(page, 'نام واحد')).toHaveValue('انبار');
  await page.getByRole('dialog').getByRole('combobox').click();
  await page.getByRole('option', { name: 'کاوه' }).click();
  await expect(page.getByRole('dialog')).toContainText('اجازه بررسی درخواست');
  await button(page.getByRole('dialog'), 'بستن').click();
  await button(page, 'بستن بدون ذخیره').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await senior.call('POST', '/api/v2/departments', { name: 'فروش', headId: head.userId });
  await useSession(page, head);
  await page.goto('/recruitment-requests/create');
  await expect(page.getByRole('combobox', { name: 'واحد' })).toContainText('فروش');
});
