import { expect } from '@playwright/test';
import { parse } from 'acorn';
import { expectAccessible } from '../support/accessibility';
import {
  apply,
  createJob,
  newPerson,
  registerCompany,
  shortForm,
  useSession,
} from '../support/api';
import { scriptTag, test } from '../support/host-site';
import { agree, confirmCode, createTest, textedTo } from './sittings';
import { button, field, fillContact, listen, onlyResume, phone, send } from './support';

test.use(phone);

const says = (scope, text) => expect(scope.getByText(text)).toBeVisible();
const option = (scope, name) =>
  scope
    .getByRole('radio', { name, exact: true })
    .or(scope.getByRole('checkbox', { name, exact: true }));
const saves = '**/public/sittings/*/answers';

async function sittingOf(employer) {
  const { id } = await onlyResume(employer);
  const { data } = await employer.call('GET', `/api/v2/resumes/${id}/sittings`);
  expect(data).toHaveLength(1);
  return data[0];
}

test('an SMS link survives a dropped connection, a reload and a second device', async ({
  page,
  browser,
}) => {
  const [employer, person] = [await registerCompany(), newPerson()];
  await apply(await createJob(employer, {}, shortForm), { ...person, email: undefined });
  const selection = { resumes: [{ id: (await onlyResume(employer)).id }] };
  const testId = await createTest(employer);
  await employer.call('POST', '/api/v2/sittings', { selection, testId, days: 2, channel: 'sms' });
  const link = await textedTo(person.mobile, /http\S+\/ct\/\S+/);

  await page.goto(link.replace(/\/ct\/(\d+)/, '/ct/$10'));
  await says(page, 'این لینک معتبر نیست');
  await page.goto(link);
  await says(page, 'کارخانه نمونه پاسخ‌ها و نمره شما را می‌بیند');
  await expectAccessible(page);
  await agree(page);
  await option(page, '<b>رشت</b>').tap();
  await says(page, 'ذخیره شد');

  await test.step('answers given with no connection outlive a reload', async () => {
    await page.route(saves, (route) => route.abort());
    await option(page, 'تهران').tap();
    await button(page, 'بعدی').tap();
    await option(page, 'انزلی').tap();
    await says(page, 'اتصال برقرار نیست');
    await expectAccessible(page);
    page.once('dialog', (dialog) => dialog.accept());
    await page.reload();
    await expect(option(page, 'انزلی')).toBeChecked();
    await says(page, 'ارسال‌نشده');
    await page.unroute(saves);
    await says(page, 'ذخیره شد');
  });

  await test.step('a computer with a wrong clock and a Persian keyboard carries on', async () => {
    const computer = await (
      await browser.newContext({ isMobile: false, hasTouch: false })
    ).newPage();
    await computer.clock.setFixedTime('2040-01-01');
    await computer.goto(link);
    await expect(computer.getByRole('timer')).toHaveText(/^(۹:..|۱۰:۰۰)$/);
    await computer.getByRole('textbox').fill('چون نزدیک است');
    await button(computer, 'قبلی').press('Enter');
    const question = computer.getByRole('group', { name: 'پرسش ۲ از ۳' });
    await expect(question).toBeFocused();
    await question.dispatchEvent('keydown', { key: '۳', code: 'Digit3' });
    await expect(option(computer, 'چابهار')).toBeChecked();
    await computer.keyboard.press('ArrowRight');
    await expect(option(computer, 'تهران')).toBeChecked();
    await says(computer, 'ذخیره شد');
    await computer.close();
  });

  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(option(page, 'چابهار')).toBeChecked();
  await button(page, 'همه پرسش‌ها').tap();
  await says(page, 'به همه پرسش‌ها پاسخ داده‌اید');
  await button(page, 'تحویل آزمون').tap();
  await says(page, 'پاسخ‌های شما تحویل داده شد');
  await page.reload();
  await says(page, 'پاسخ‌های شما تحویل داده شد');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  const { id } = await sittingOf(employer);
  const { questions } = await employer.call('GET', `/api/v2/sittings/${id}/answers`);
  expect(questions.map(({ answer }) => answer)).toEqual([[1], [0, 2], 'چون نزدیک است']);
});

test('embed code opens a test on another site, by a code, until its time is up', async ({
  page,
  site,
}) => {
  const [employer, { mobile }] = [await registerCompany(), newPerson()];
  await useSession(page, employer);
  await page.goto('/setting/integration?widget=test&testId=3');
  await says(page, 'این کد و لینک وقتی کار می‌کنند');
  await page.getByRole('switch').click();
  await says(page.getByRole('region', { name: 'پیش‌نمایش' }), 'استدلال ماتریسی');
  await expectAccessible(page);
  const address = site.page(await page.getByRole('code').innerText());

  const heard = await listen(page);
  await page.clock.install();
  await page.goto(address);
  await button(page, 'دریافت کد').tap();
  await expect(page.getByRole('alert')).toHaveCount(3);
  await fillContact(page, mobile);
  await button(page, 'دریافت کد').tap();
  await field(page, 'کد تأیید').fill('۰۰۰۰۰۰');
  await button(page, 'ادامه').tap();
  await says(page, 'کد تأیید اشتباه است');
  await page.clock.fastForward('01:00');
  await button(page, 'ارسال کد تازه').tap();
  await says(page, 'کد تازه تا');
  await page.reload();
  await field(page, 'کد تأیید').fill(await textedTo(mobile, /^\d{6}$/m, 2));
  await button(page, 'ادامه').tap();

  await agree(page);
  await option(page, 'شکل ۱').tap();
  await expect(page.getByRole('status')).toContainText('در هر ردیف');
  await button(page, 'بعدی').tap();
  await button(page, 'شروع آزمون و زمان‌سنج').tap();
  await says(page, 'پرسش ۱ از ۳۰');
  await option(page, 'شکل ۲').tap();
  const [first, second] = [
    await option(page, 'شکل ۱').boundingBox(),
    await option(page, 'شکل ۲').boundingBox(),
  ];
  expect(second.x).toBeGreaterThan(first.x + 48);
  await says(page, 'ذخیره شد');
  await expectAccessible(page);

  await page.clock.fastForward('25:01');
  await says(page, 'وقت تمام شد و پاسخ‌های شما تحویل داده شد');
  expect(await sittingOf(employer)).toMatchObject({ state: 'answered' });
  expect(heard.events).toEqual(
    ['started', 'finished'].map((name) => ({ type: `jazb:test-${name}`, testId: 3 })),
  );

  await button(page, 'شروع از نو').tap();
  await says(page, 'کد تازه لازم است');
  await button(page, 'شروع از نو').tap();
  await page.reload();
  await expect(field(page, 'شماره موبایل')).toHaveValue('');
});

test('a job offers its test after the form, and a questionnaire wants every answer', async ({
  page,
  site,
}) => {
  const [employer, { mobile }] = [await registerCompany(), newPerson()];
  const job = await createJob(employer, {}, shortForm);
  await employer.call('PUT', `/api/v2/jobs/${job}/test`, { testId: 5 });
  await page.goto(site.page(scriptTag({ company: employer.slug, job })));
  await fillContact(page, mobile);
  await send(page);
  const opening = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'رفتن به آزمون' }).tap();
  const tab = await opening;
  await expect(field(tab, 'نام خانوادگی')).toHaveValue('صدرنشین');
  await expect(tab).toHaveURL(`/personality-test/5?company=${employer.slug}&job=${job}`);
  await confirmCode(tab, mobile);
  await agree(tab);

  await button(tab, 'بعدی').tap();
  for (let number = 2; number <= 24; number++) {
    await tab.getByText(`پرسش ${number.toLocaleString('fa')} از`).waitFor();
    for (const key of ['1', '4', 'Enter']) await tab.keyboard.press(key);
  }
  await says(tab, '۱ پرسش بی‌پاسخ مانده است');
  await expect(button(tab, 'تحویل آزمون')).toHaveCount(0);
  await button(tab, 'رفتن به اولین پرسش بی‌پاسخ').tap();
  const [most, least] = [tab.getByLabel('بیشترین').first(), tab.getByLabel('کمترین')];
  await most.tap();
  await least.first().tap();
  await expect(most).not.toBeChecked();
  await least.last().tap();
  await most.tap();
  await button(tab, 'تحویل آزمون').tap();
  await says(tab, 'پاسخ‌های شما تحویل داده شد');
  expect(await sittingOf(employer)).toMatchObject({ state: 'answered' });
});

test("one's own test resumes, and a browser that is too old is told so", async ({
  page,
  request,
  site,
}) => {
  await page.goto('/pt/1?lang=en');
  await button(page, 'Agree and start').tap();
  await page.getByRole('radio').first().tap();
  await says(page, 'Question 2 of 60');
  await page.reload();
  await button(page, 'Previous').tap();
  await expect(page.getByRole('radio').first()).toBeChecked();

  const loader = await (await request.get('/embed/test.js')).text();
  expect(() => parse(loader, { ecmaVersion: 5 })).not.toThrow();
  await page.addInitScript(() => delete Element.prototype.attachShadow);
  for (const address of ['/pt/1', site.page(scriptTag({ test: 1 }))]) {
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText('در این مرورگر قابل مشاهده نیست');
  }
});
