import { expect, test } from '@playwright/test';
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
import {
  choose,
  dragRow,
  editorStep,
  fillMinimalJob,
  publishJob,
  publishMinimalJob,
  select,
} from '../support/job-editor';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const textbox = (within, name) => within.getByRole('textbox', { name });
const group = (page, name) => page.getByRole('group', { name, exact: true });
const jobCards = (page) => page.getByRole('list', { name: 'فرصت‌های شغلی' }).getByRole('listitem');
const readJob = (employer, id) => employer.call('GET', `/api/v2/jobs/${id}`);

async function signIn(page) {
  const employer = await registerCompany();
  await useSession(page, employer);
  return employer;
}

async function addMember(employer, firstName, rights) {
  const { id: roleId } = await employer.call('POST', '/api/v2/roles', {
    name: `نقش ${firstName}`,
    rights,
  });
  const person = newPerson(firstName, 'راد');
  await employer.call('POST', '/api/v2/members', { ...person, roleId });
  const body = { username: person.mobile, password: person.password, userTypeId: '2' };
  return signedIn(person, await api('POST', '/api/v2/login', { body }));
}

async function act(page, title, action) {
  await button(page, `گزینه‌های «${title}»`).click();
  await page.getByRole('menuitem', { name: action, exact: true }).click();
}

test('a first job is published, found, scheduled, switched off and copied', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const employer = await signIn(page);
  await page.goto('/jobs');
  await expect(page.getByText('استخدام با یک فرصت شغلی آغاز می‌شود')).toBeVisible();
  const id = await publishMinimalJob(page, 'انباردار');
  await expect(page.getByRole('link', { name: 'دریافت کد نمایش در سایت' })).toHaveAttribute(
    'href',
    `/setting/integration?jobId=${id}`,
  );
  expect(await readJob(employer, id)).toMatchObject({
    isActive: true,
    fields: null,
    customFields: null,
  });

  await apply(await createJob(employer, { title: 'حسابدار' }, shortForm), newPerson());
  await page.goto('/jobs');
  await expect(jobCards(page).first().getByRole('definition')).toHaveText(['۱', '۰', '۰', '۰']);
  await expectAccessible(page);
  await page.getByRole('searchbox').fill('انبار');
  await page.keyboard.press('Enter');
  await expect(jobCards(page)).toHaveCount(1);
  await expect(jobCards(page).getByRole('link')).toHaveAttribute(
    'href',
    `/jobs/pipeline?jobId=${id}`,
  );
  await act(page, 'انباردار', 'کپی لینک عمومی');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${process.env.JAZB_URL}/jobOpportunity?company=${employer.slug}&job=${id}`,
  );

  await act(page, 'انباردار', 'زمان‌بندی غیرفعال شدن');
  await textbox(page, 'زمان غیرفعال شدن').fill('۱۴۳۰/۰۱/۱۰');
  await textbox(page, 'تهران').fill('۱۷:۰۰');
  await button(page, 'ذخیره').click();
  await expect(jobCards(page)).toContainText('فعال تا ۱۰ فروردین ۱۴۳۰');
  await act(page, 'انباردار', 'غیرفعال کردن');
  await expect(jobCards(page)).toContainText('غیرفعال');
  await button(page, 'برگرداندن').click();
  await expect(button(page, 'برگرداندن')).toHaveCount(0);
  await expect
    .poll(() => readJob(employer, id))
    .toMatchObject({ isActive: true, deactivateAt: '2051-03-30T13:30:00.000Z' });
  await act(page, 'انباردار', 'لغو زمان‌بندی');
  await expect
    .poll(() => readJob(employer, id))
    .toMatchObject({ isActive: true, deactivateAt: null });

  await page.route('**/status', (route) => route.abort());
  await act(page, 'انباردار', 'غیرفعال کردن');
  await expect(page.locator('[data-sonner-toast][data-type=error]')).toBeVisible();
  await expect(jobCards(page).getByText('فعال', { exact: true })).toBeVisible();
  await page.unroute('**/status');

  await act(page, 'انباردار', 'ساخت کپی');
  await expect(textbox(page, 'عنوان شغلی')).toHaveValue('انباردار (کپی)');
  await page.goto('/jobs?status=inactive');
  await expect(jobCards(page).getByRole('heading')).toHaveText(['انباردار (کپی)']);
  await act(page, 'انباردار (کپی)', 'ویرایش');
  await button(page, 'ذخیره و انتشار').click();
  await page.getByRole('radio', { name: 'غیرفعال' }).click();
  await expect(page.getByText('فرصت شغلی‌ای با این مشخصات پیدا نشد')).toBeVisible();
});

test('every part of a job is set in the editor, and errors lead to their step', async ({
  page,
}) => {
  const employer = await signIn(page);
  const reviewer = await addMember(employer, 'پیمان', ['resumes.move']);
  const reader = await addMember(employer, 'مینا', ['resumes.view']);
  const { id: departmentId } = await employer.call('POST', '/api/v2/departments', {
    name: 'بازرگانی',
  });
  await page.goto('/jobs/create?step=team');
  await button(page, 'انتشار فرصت شغلی').click();
  await expect(textbox(page, 'عنوان شغلی')).toBeFocused();
  await expectAccessible(page);

  await fillMinimalJob(page, 'مدیر فروش');
  await choose(page, 'شهر', 'ورامین');
  await choose(page, 'استان', 'اصفهان');
  await expect(select(page, 'شهر')).not.toContainText('ورامین');
  await textbox(page, 'حداقل حقوق').fill('۲۵۰۰۰۰۰۰');
  await textbox(page, 'سابقه کار مرتبط').fill('۳');
  await textbox(page, 'محدوده محل کار').fill('جلفا');
  await textbox(page, 'توضیحات داخلی').fill('بودجه تأیید شده');
  await choose(page, 'واحد', 'بازرگانی');
  await choose(page, 'حداقل مدرک تحصیلی', 'دیپلم');
  await choose(page, 'جنسیت', 'مرد');
  await select(page, 'وضعیت نظام وظیفه').click();
  await page.getByRole('option', { name: /پایان خدمت یا/ }).click();
  await page.getByRole('switch', { name: 'دورکاری' }).click();
  await page.getByRole('link', { name: 'داشبورد' }).click();
  await button(page, 'ماندن').click();

  await editorStep(page, 'فرم ارسال رزومه').click();
  await page.getByRole('radio', { name: 'تغییر فرم' }).click();
  await button(page, 'افزودن پرسش').click();
  await page.getByRole('menuitem', { name: 'عدد' }).click();
  await expect(textbox(group(page, 'پرسش ۱'), 'پرسش')).toBeFocused();

  await editorStep(page, 'مراحل استخدام').click();
  await select(group(page, 'مصاحبه'), 'تأییدکنندگان').click();
  await expect(page.getByRole('option')).toHaveCount(2);
  await page.getByRole('option', { name: 'پیمان راد' }).click();
  await page.keyboard.press('Escape');
  await expectAccessible(page);

  await editorStep(page, 'تیم استخدام').click();
  await expect(button(page, 'حذف پیمان راد از تیم')).toBeDisabled();
  await expect(button(page, 'حذف سارا کریمی از تیم')).toHaveCount(0);
  await select(page, 'افزودن همکار به تیم').click();
  await page.getByRole('option', { name: 'مینا راد' }).click();
  const mayView = group(page, 'دسترسی مینا راد').getByRole('checkbox', { name: 'دیدن رزومه‌ها' });
  await mayView.click();
  await expectAccessible(page);

  await button(page, 'ذخیره بدون انتشار').click();
  await expect(textbox(group(page, 'پرسش ۱'), 'پرسش')).toBeFocused();
  await page.keyboard.type('سقف فروش ماهانه');
  await button(page, 'ذخیره بدون انتشار').click();
  await expect(editorStep(page, 'تیم استخدام')).toContainText('خطا دارد');
  await mayView.click();
  await button(page, 'ذخیره بدون انتشار').click();
  await expect(page.getByRole('heading', { name: 'به‌صورت غیرفعال ذخیره شد' })).toBeVisible();

  const id = new URL(page.url()).searchParams.get('jobId');
  const job = await readJob(employer, id);
  expect(job).toMatchObject({
    isActive: false,
    data: {
      departmentId,
      provinceId: 4,
      cityId: null,
      workArea: 'جلفا',
      minSalary: 250_000_000,
      experienceYears: 3,
      minDegreeId: 2,
      genderId: 2,
      isRemote: true,
      employerDescription: 'بودجه تأیید شده',
    },
    militaryServiceStatusId: 6,
    fields: null,
    customFields: [{ label: 'سقف فروش ماهانه', type: 'number' }],
    users: [
      { userId: reviewer.userId, accessLevels: ['view', 'review'] },
      { userId: reader.userId, accessLevels: ['view'] },
    ],
  });
  expect(job.steps.map(({ approverIds }) => approverIds)).toEqual([
    [],
    [],
    [reviewer.userId],
    [],
    [],
  ]);

  await page.getByRole('link', { name: 'ویرایش' }).click();
  await expect(textbox(page, 'حداقل حقوق')).toHaveValue('۲۵٬۰۰۰٬۰۰۰');
  await button(page, 'ذخیره').click();
  await expect(jobCards(page)).toContainText('بازرگانی');
  expect(await readJob(employer, id)).toEqual({ ...job, revision: job.revision + 1 });

  await useSession(page, reader);
  await page.goto('/jobs');
  await button(page, 'گزینه‌های «مدیر فروش»').click();
  await expect(page.getByRole('menuitem')).toHaveText(['باز کردن صفحه عمومی', 'کپی لینک عمومی']);
  await expect(page.getByRole('link', { name: 'فرصت شغلی جدید' })).toHaveCount(0);
});

test('a removed step hands on its resumes, even one that arrives during the edit', async ({
  page,
}) => {
  const employer = await signIn(page);
  const id = await createJob(employer, {}, shortForm);
  await page.goto(`/jobs/edit?jobId=${id}&step=steps`);

  await button(group(page, 'رزومه‌های جدید'), 'حذف مرحله').click();
  await apply(id, newPerson());
  await editorStep(page, 'آگهی').click();
  await button(page, 'ذخیره').click();
  await button(page, 'انتخاب مرحله مقصد').click();
  await button(page, 'تأیید').click();
  await expect(page.getByRole('dialog')).toContainText('مرحله مقصد را انتخاب کنید');
  await choose(page.getByRole('dialog'), 'رزومه‌های مرحله .*', 'بررسی اولیه');
  await button(page, 'تأیید').click();
  await button(page, 'افزودن مرحله').click();
  await page.keyboard.type('آزمون عملی');
  await button(group(page, 'بررسی اولیه'), 'حذف مرحله').click();
  await choose(page.getByRole('dialog'), 'رزومه‌های مرحله .*', 'آزمون عملی');
  await button(page, 'تأیید').click();
  await expect(editorStep(page, 'مراحل استخدام')).not.toContainText('خطا دارد');
  await dragRow(page, 'آزمون عملی', 'پیشنهاد همکاری');
  await button(page, 'ذخیره').click();

  await expect(page).toHaveURL('/jobs');
  const { steps } = await readJob(employer, id);
  expect(steps.map(({ name, resumeCount }) => [name, resumeCount])).toEqual([
    ['مصاحبه', 0],
    ['آزمون عملی', 1],
    ['پیشنهاد همکاری', 0],
    ['استخدام‌شده', 0],
  ]);
});

test('a confirmed request becomes a job, made by someone who may not edit steps', async ({
  page,
}) => {
  const employer = await registerCompany();
  const head = await addMember(employer, 'پیمان', ['requests.create', 'resumes.move']);
  const recruiter = await addMember(employer, 'مینا', ['jobs.create', 'requests.viewAll']);
  const { id: departmentId } = await employer.call('POST', '/api/v2/departments', {
    name: 'بازرگانی',
    headId: head.userId,
  });
  const data = {
    title: 'کارشناس خرید',
    departmentId,
    categoryId: 1,
    provinceId: 8,
    cooperationTypeId: 2,
    headcount: 3,
  };
  const { id: requestId } = await head.call('POST', '/api/v2/recruitment-requests', {
    ...data,
    priority: 2,
    reason: 'رشد سفارش‌ها',
    duties: 'استعلام <b>قیمت</b>\nپیگیری سفارش',
  });
  const path = `/api/v2/recruitment-requests/${requestId}`;
  await useSession(page, recruiter);
  await page.goto(`/jobs/create?requestId=${requestId}`);
  await expect(page.getByText('اکنون نمی‌توانید این درخواست را منتشر کنید')).toBeVisible();

  for (const _step of (await employer.call('GET', path)).steps) {
    const { round } = await employer.call('GET', path);
    await employer.call('POST', `${path}/confirm`, { round, override: true, note: 'فوری' });
  }
  await page.reload();
  await expect(page.getByText('«کارشناس خرید» که پیمان راد ثبت کرده')).toBeVisible();
  await editorStep(page, 'مراحل استخدام').click();
  await expect(page.getByText('نقش شما اجازه ویرایش مراحل را ندارد')).toBeVisible();
  await expect(button(page, 'افزودن مرحله')).toHaveCount(0);
  const jobId = await publishJob(page);

  expect(await employer.call('GET', path)).toMatchObject({ status: 'published', jobId });
  expect(await readJob(head, jobId)).toMatchObject({
    data: {
      ...data,
      employerDescription: 'رشد سفارش‌ها',
      duties: '<p>استعلام &lt;b&gt;قیمت&lt;/b&gt;</p><p>پیگیری سفارش</p>',
    },
  });
});
