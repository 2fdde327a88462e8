import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { createJob, registerCompany, resumePdf, shortForm } from '../support/api';
import { scriptTag, test } from '../support/host-site';
import {
  button,
  cameraShot,
  expectReceived,
  field,
  fillContact,
  fillIn,
  fullForm,
  listen,
  onlyResume,
  phone,
  send,
} from './support';

test.use(phone);

const required = (...keys) => ({
  fields: [...shortForm.fields, ...keys.map((key) => ({ key, mode: 'required' }))],
});
const stored = (page) => page.evaluate(() => JSON.stringify([sessionStorage, localStorage]));

test('a candidate applies through a reload and a dropped connection', async ({ page, site }) => {
  const employer = await registerCompany();
  const jobId = await createJob(employer, {}, required('file', 'nationalIdCode'));
  const heard = await listen(page);
  await page.goto(site.page(scriptTag({ company: employer.slug })));
  await page.getByRole('link', { name: 'کارشناس فروش' }).click();

  await fillIn(page, { نام: 'لاله', 'شماره موبایل': '۰۹۱۲', 'کد ملی': '0499370899' });
  await expect(page.getByRole('alert')).toHaveCount(0);
  await button(page, 'ادامه').click();
  await expect(field(page, 'نام خانوادگی')).toBeFocused();
  await expect(field(page, 'شماره موبایل')).toHaveAccessibleDescription(/معتبر نیست/);
  await expectAccessible(page, { strict: true });
  await fillContact(page, '+۹۸ ۹۱۲ ۱۲۳ ۴۵۶۷');
  expect(await stored(page)).not.toContain('0499370899');

  await page.reload();
  await expect(field(page, 'نام خانوادگی')).toHaveValue('صدرنشین');
  await field(page, 'کد ملی').fill('0499370899');
  await field(page, 'فایل رزومه').setInputFiles(resumePdf);
  await expect(button(page, 'حذف رزومه لاله صدرنشین.pdf')).toBeVisible();
  await button(page, 'ادامه').click();
  await expect(page.getByText('۰۹۱۲ ۱۲۳ ۴۵۶۷', { exact: true })).toBeInViewport();
  await button(page, 'تغییر شماره').click();
  await expect(field(page, 'شماره موبایل')).toBeFocused();
  await field(page, 'شماره موبایل').fill('09351234567');

  await page.route('**/applications', (route) => route.abort(), { times: 1 });
  await send(page);
  await expect(page.getByRole('alert')).toContainText('ارتباط با سرور برقرار نشد');
  await expectAccessible(page, { strict: true });
  await button(page, 'همه فرصت‌های شغلی').click();
  await page.getByRole('link', { name: 'کارشناس فروش' }).click();
  await send(page);
  await expectReceived(page);

  expect(await onlyResume(employer)).toMatchObject({
    mobile: '09351234567',
    nationalIdCode: '0499370899',
    files: [{ name: 'رزومه لاله صدرنشین.pdf', size: readFileSync(resumePdf).length }],
  });
  expect(await stored(page)).not.toContain('صدرنشین');
  const ids = { company: employer.slug, jobId };
  expect(heard.events.slice(-3)).toEqual([
    { type: 'jazb:error', code: 0, ...ids },
    { type: 'jazb:job-opened', ...ids },
    { type: 'jazb:applied', ...ids },
  ]);
});

test('every kind of question reaches the employer', async ({ page, site }) => {
  const employer = await registerCompany();
  const job = await createJob(employer, {}, fullForm);
  await page.goto(site.page(scriptTag({ company: employer.slug, job })));
  await fillContact(page);
  await fillIn(page, {
    ایمیل: 'Laleh@example.com',
    'شماره تلفن': '02188776655',
    'کد ملی': '۰۴۹۹۳۷۰۸۹۹',
    'تاریخ تولد': '۱۳۷۵۰۶۲۱',
    'حقوق درخواستی': '45000000',
    'معرفی کوتاه': 'سلام',
    معرف: 'آقای رضایی',
    'چرا ما؟': 'محصول خوب',
    'روزهای لازم تا شروع': '۳۰',
    'تاریخ آمادگی': '1405/1/15',
  });
  await expect(field(page, 'تاریخ تولد')).toHaveValue('۱۳۷۵/۰۶/۲۱');
  await expect(field(page, 'حقوق درخواستی')).toHaveAccessibleDescription('۴۵٬۰۰۰٬۰۰۰ تومان');
  await field(page, 'وضعیت نظام وظیفه').selectOption({ index: 1 });
  for (const option of ['زن', 'مجرد', 'عصر', 'Power BI', 'Excel'])
    await field(page, option).check();
  await expect(field(page, 'وضعیت نظام وظیفه')).toHaveCount(0);
  await field(page, 'استان').selectOption({ label: 'اصفهان' });
  await field(page, 'شهر').selectOption({ label: 'کاشان' });
  await field(page, 'مقطع تحصیلی').selectOption('5');

  const records = {
    'سوابق تحصیلی': [{ 'رشته تحصیلی': 'آمار' }],
    'سوابق کاری': [
      { 'عنوان شغلی': 'تحلیلگر', شرکت: 'آبان', 'سال شروع': '۱۴۰۰', 'سال پایان': '1399' },
    ],
    مهارت‌ها: [{ مهارت: 'اشتباه' }, { مهارت: 'SQL' }, {}],
    زبان‌ها: [{ زبان: 'آلمانی' }],
    'دوره‌های آموزشی': [{ عنوان: 'مذاکره' }],
    پروژه‌ها: [{ عنوان: 'داشبورد' }],
    افتخارات: [{ عنوان: 'رتبه یک' }],
    'راه‌های ارتباطی': [{ 'نشانی اینترنتی': 'example.com/laleh' }],
  };
  const group = (name) => page.getByRole('group', { name, exact: true });
  for (const [name, rows] of Object.entries(records)) {
    for (const cells of rows) {
      await button(group(name), 'افزودن').click();
      await fillIn(group(name).getByRole('group').last(), cells);
    }
  }
  await field(group('سوابق تحصیلی'), 'مقطع تحصیلی').selectOption('4');
  await button(group('مهارت‌ها ۱'), 'حذف').click();

  const shot = await cameraShot(page);
  expect(shot.buffer.length).toBeGreaterThan(3_000_000);
  await page.getByLabel('عکس گرفتن').first().setInputFiles(shot);
  await expect(page.getByLabel('عکس گرفتن').first()).toBeVisible();
  await field(page, 'عکس').setInputFiles(shot);
  await field(page, 'تصاویر مدارک هویتی').setInputFiles([shot, shot]);
  await field(page, 'نمونه کار').setInputFiles(resumePdf);
  await expect(page.getByRole('button', { name: /^حذف .+/ })).toHaveCount(5, { timeout: 30_000 });

  await button(page, 'ادامه').click();
  await expect(field(group('سوابق کاری'), 'سال پایان')).toBeFocused();
  await expectAccessible(page, { strict: true });
  await field(group('سوابق کاری'), 'سال پایان').fill('1403');
  await button(page, 'ادامه').click();

  const network = await page.context().newCDPSession(page);
  const upload = (uploadThroughput) =>
    network.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput,
    });
  await network.send('Network.enable');
  await upload(100_000);
  await button(page, 'تأیید و ارسال').click();
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', /^[1-9]\d?$/);
  await upload(-1);
  await expectReceived(page);

  const resume = await onlyResume(employer);
  expect(resume).toMatchObject({
    email: 'laleh@example.com',
    birthDate: '1996-09-11',
    expectedSalary: 450_000_000,
    genderId: 1,
    militaryServiceStatusId: null,
    city: { name: 'کاشان' },
    degreeId: 5,
    records: {
      education: [{ field: 'آمار', degreeId: 4 }],
      experience: [{ startYear: 1400, endYear: 1403 }],
      skills: [{ name: 'SQL' }],
      links: [{ url: 'https://example.com/laleh' }],
    },
  });
  expect(resume.customAnswers.map(({ value }) => value)).toEqual([
    'آقای رضایی',
    'محصول خوب',
    30,
    'عصر',
    ['Excel', 'Power BI'],
    '2026-04-04',
    null,
  ]);
  const fields = resume.files.map((file) => file.field).sort();
  expect(fields).toEqual(['file', 'identityImages', 'identityImages', 'photo', 'q_file']);
  expect(Math.max(...resume.files.map(({ size }) => size))).toBeLessThanOrEqual(1024 * 1024);
});

test("the server's refusals are shown where they belong", async ({ page, site }) => {
  const employer = await registerCompany();
  const job = await createJob(employer, {}, required('file'));
  await page.goto(site.page(scriptTag({ company: employer.slug, job })));
  await fillContact(page);
  const file = field(page, 'فایل رزومه');
  const choose = async (name) => {
    await file.setInputFiles({ name, mimeType: 'application/pdf', buffer: Buffer.from('MZ text') });
    await expect(button(page, `حذف ${name}`)).toBeVisible();
  };

  await choose('setup.exe');
  await expect(file).toHaveAccessibleDescription(/قالب فایل معتبر نیست/);
  await choose('renamed.pdf');
  await send(page);
  await expect(file).toHaveAccessibleDescription(/قالب فایل معتبر نیست/);
  await expect(file).toBeFocused();
  await file.setInputFiles(resumePdf);
  await expect(page.getByRole('alert')).toHaveCount(0);

  const { data } = await employer.call('GET', `/api/v2/jobs/${job}`);
  await employer.call('PUT', `/api/v2/jobs/${job}`, { data, ...required('file', 'email') });
  await button(page, 'تأیید و ارسال').click();
  await expect(field(page, 'ایمیل')).toBeFocused();
  await field(page, 'ایمیل').fill('laleh@example.com');

  await employer.call('PUT', `/api/v2/jobs/${job}/status`, { isActive: false });
  await button(page, 'تأیید و ارسال').click();
  const closed = /دیگر رزومه/;
  await expect(page.getByRole('alert')).toContainText(closed);
  await expect(button(page, 'تأیید و ارسال')).toHaveCount(0);
  await expect(field(page, 'نام')).toHaveValue('لاله');
  await page.reload();
  await expect(page.getByRole('status')).toContainText(closed);
});

test('the file chosen last is kept, though an earlier photo is ready after it', async ({
  page,
  site,
}) => {
  const employer = await registerCompany();
  const job = await createJob(employer, {}, required('file'));
  await page.goto(site.page(scriptTag({ company: employer.slug, job })));
  await page.evaluate(() => {
    const read = Blob.prototype.arrayBuffer;
    const held = new Promise((resolve) => Object.assign(window, { release: resolve }));
    Blob.prototype.arrayBuffer = async function () {
      if (this.type === 'image/jpeg') await held;
      return read.call(this);
    };
  });
  const file = field(page, 'فایل رزومه');
  await file.setInputFiles(await cameraShot(page));
  await file.setInputFiles({
    name: 'cv.pdf',
    mimeType: 'application/pdf',
    buffer: Buffer.from('%PDF-'),
  });
  await expect(button(page, 'حذف cv.pdf')).toBeVisible();
  await page.evaluate('release()');
  await expect(button(page, 'ادامه')).toBeEnabled();
  await expect(button(page, 'حذف cv.pdf')).toBeVisible();
  await expect(file).toHaveAccessibleDescription(/فقط یک فایل/);
});
