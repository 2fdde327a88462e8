import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { createJob, fillWallet, registerCompany, shortForm } from '../support/api';
import { button, expectReceived, fillContact, onlyResume, phone, send } from '../widget/support';

async function advertiser() {
  const employer = await registerCompany('پخش البرز');
  const word = employer.mobile;
  const publish = async (title, data = {}) => {
    const jobId = await createJob(employer, { title: `${title} ${word}`, ...data }, shortForm);
    await fillWallet(employer);
    await employer.call('POST', '/api/v2/publications', { jobId, publisherIds: [1] });
    return jobId;
  };
  return { employer, word, publish };
}

test.describe('on a phone', () => {
  test.use(phone);

  test('a search gets a readable address, and a guest applies from its ad', async ({ page }) => {
    const { employer, word, publish } = await advertiser();
    await publish('راننده', { cooperationTypeId: 2 });
    await publish('انباردار');
    const cards = page.getByRole('link', { name: word });

    await page.goto('/job');
    await page.getByPlaceholder('عنوان شغل یا نام شرکت').fill(word);
    await page.keyboard.press('Enter');
    await expect(cards).toHaveCount(2);
    await page.getByRole('button', { name: 'فیلترها' }).click();
    await page.getByRole('dialog').getByLabel('نوع همکاری').selectOption({ label: 'پاره‌وقت' });
    await expectAccessible(page);
    await button(page, 'نمایش ۱ فرصت شغلی').click();
    await expect(cards).toHaveCount(1);
    expect(decodeURI(new URL(page.url()).pathname)).toMatch(/^\/job\/استخدام-پاره.وقت$/);

    await page.reload();
    await cards.click();
    await expect(page.getByText('پیگیری مشتریان')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'ارسال رزومه').click();
    await fillContact(page);
    await send(page);
    await expectReceived(page);

    expect(await onlyResume(employer)).toMatchObject({ source: 'publisher' });
    expect((await employer.call('GET', '/api/v2/publications')).data).toContainEqual(
      expect.objectContaining({ visitCount: 1, resumeCount: 1 }),
    );
  });
});

test('an ad reads without JavaScript, and says so once it is closed', async ({ browser, page }) => {
  const { employer, word, publish } = await advertiser();
  const jobId = await publish('حسابدار');
  const address = `/job/job-ad/${jobId}/1`;
  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(process.env.JAZB_URL + address);
  await expect(plain.getByRole('heading', { name: `حسابدار ${word}` })).toBeVisible();
  await expect(plain.getByText('پیگیری مشتریان')).toBeVisible();
  await plain.close();

  await page.goto(`/job?q=${word}`);
  await expect(page.getByRole('link', { name: word })).toBeVisible();
  await expect(page.getByRole('article')).toContainText('پیگیری مشتریان');
  await expectAccessible(page);

  await employer.call('PUT', `/api/v2/jobs/${jobId}/status`, { isActive: false });
  expect((await page.goto(address)).status()).toBe(410);
  await expect(page.getByRole('link', { name: 'دیدن فرصت‌های دیگر' })).toBeVisible();
  await expect(button(page, 'ارسال رزومه')).toBeHidden();
});
