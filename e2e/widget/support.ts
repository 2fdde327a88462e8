import { expect } from '@playwright/test';

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const field = (scope, label) => scope.getByLabel(new RegExp(`^${label}( \\(.*\\))?$`));
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const jobTitles = (scope) => scope.getByRole('listitem').getByRole('heading');

export async function fillIn(scope, answers) {
  for (const [label, text] of Object.entries(answers)) await field(scope, label).fill(text);
}

export function fillContact(scope, mobile = '09121234567') {
  return fillIn(scope, { نام: 'لاله', 'نام خانوادگی': 'صدرنشین', 'شماره موبایل': mobile });
}

export async function send(scope) {
  await button(scope, 'ادامه').click();
  await button(scope, 'تأیید و ارسال').click();
}

export function expectReceived(scope) {
  return expect(scope.getByText('شرکت با این شماره با شما تماس می‌گیرد')).toBeVisible();
}

export async function onlyResume(employer) {
  const { data } = await employer.call('GET', '/api/v2/resumes');
  expect(data).toHaveLength(1);
  return employer.call('GET', `/api/v2/resumes/${data[0].id}`);
}

/** Collects the widgets' events as the host page hears them, and anything the console objects to. */
export async function listen(page) {
  const heard = { events: [], errors: [] };
  page.on('pageerror', (error) => heard.errors.push(error.message));
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) heard.errors.push(message.text());
  });
  await page.exposeFunction('hear', (event) => heard.events.push(event));
  await page.addInitScript(() => {
    for (const name of [
      'ready',
      'job-opened',
      'applied',
      'error',
      'test-started',
      'test-finished',
    ]) {
      document.addEventListener(`jazb:${name}`, ({ type, detail }) => hear({ type, ...detail }));
    }
  });
  return heard;
}

/** A noisy 12-megapixel JPEG, as heavy as a phone camera's. */
export async function cameraShot(page) {
  const dataUrl = await page.evaluate(() => {
    const grain = new ImageData(1000, 750);
    let seed = 1;
    grain.data.forEach((_, index) => {
      seed = (seed * 48271) % 2147483647;
      grain.data[index] = index % 4 === 3 ? 255 : 160 + (seed % 96);
    });
    const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
    const context = canvas.getContext('2d');
    for (let tile = 0; tile < 16; tile++) {
      context.putImageData(grain, (tile % 4) * 1000, Math.floor(tile / 4) * 750);
    }
    return canvas.toDataURL('image/jpeg', 0.8);
  });
  const buffer = Buffer.from(dataUrl.split(',')[1], 'base64');
  return { name: 'IMG_2041.jpg', mimeType: 'image/jpeg', buffer };
}

const standardFields = `firstName lastName mobile email file phoneNumber nationalIdCode genderId
  birthDate maritalStatusId militaryServiceStatusId cityId degreeId expectedSalary education
  experience skills languages courses projects honors links photo identityImages coverLetter`;

export const fullForm = {
  fields: standardFields.split(/\s+/).map((key) => ({ key, mode: 'required' })),
  customFields: [
    ['text', 'معرف'],
    ['longText', 'چرا ما؟'],
    ['number', 'روزهای لازم تا شروع'],
    ['single', 'شیفت', ['صبح', 'عصر']],
    ['multiple', 'ابزارها', ['Excel', 'Power BI', 'همکاران سیستم']],
    ['date', 'تاریخ آمادگی'],
    ['file', 'نمونه کار'],
  ].map(([type, label, options = []]) => ({
    key: `q_${type.toLowerCase()}`,
    type,
    label,
    options,
    required: true,
  })),
};
