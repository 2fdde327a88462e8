import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { api, createJob, registerCompany, resumePdf, shortForm } from '../support/api';
import { scriptTag, test } from '../support/host-site';
import {
  button,
  expectReceived,
  field,
  fillContact,
  jobTitles,
  listen,
  phone,
  send,
} from './support';

test.use(phone);

test("a publisher's site lists its approved ads, and is credited with what it brings", async ({
  page,
  site,
}) => {
  const [ours, theirs] = [await registerCompany('پخش البرز'), await registerCompany('چای لاهیج')];
  const { data } = await ours.call('GET', '/api/v2/publishers');
  const publisherIds = [data.find(({ slug }) => slug === 'kar-shomal').id];
  const word = ours.mobile;
  const jobId = await createJob(ours, { title: `راننده ${word}` }, shortForm);
  const unpublished = await createJob(ours, { title: `انباردار ${word}` });
  await ours.call('POST', '/api/v2/publications', { jobId, publisherIds });
  const theirJob = await createJob(theirs, { title: `حسابدار ${word}` });
  await theirs.call('POST', '/api/v2/publications', { jobId: theirJob, publisherIds });

  const heard = await listen(page);
  await page.goto(
    `${site.page(scriptTag({ publisher: 'kar-shomal', query: word }))}#jazb-job=${unpublished}`,
  );
  await expect(page.getByRole('heading', { name: 'فرصت‌های شغلی کار در شمال' })).toBeVisible();
  await expect(jobTitles(page)).toHaveText([`حسابدار ${word}`, `راننده ${word}`]);
  await expectAccessible(page, { strict: true });
  await page.getByRole('link', { name: 'پخش البرز' }).click();
  await fillContact(page);
  await send(page);
  await expectReceived(page);

  expect(heard.events).toContainEqual({
    type: 'jazb:applied',
    company: '',
    publisher: 'kar-shomal',
    jobId,
  });
  expect((await ours.call('GET', '/api/v2/publications')).data).toMatchObject([
    { visitCount: 1, resumeCount: 1 },
  ]);
});

test('the form alone keeps its answers through a remount, and an account sends in one step', async ({
  page,
  site,
}) => {
  const jobId = await createJob(await registerCompany());
  const job = await api('GET', `/api/v2/public/jobs/${jobId}`);
  const built = new URL('../../packages/jobboard-widget/dist/apply-form.js', import.meta.url);
  const module = site.file('/apply-form.js', readFileSync(built));
  const heard = await listen(page);
  await page.goto(site.page('<div id="form"></div>'));
  const fields = ['file', 'coverLetter'].map((key) => ({ key, mode: 'required' }));
  const options = {
    job: { ...job, form: { fields, customFields: [] } },
    company: job.company.slug,
    host: process.env.JAZB_URL,
  };
  const mountIn = (lang) =>
    page.evaluate(
      async ([address, given]) => {
        const { mountApplyForm } = await import(address);
        const sendOnSecondTry = async (answers, { files }) => {
          const isFirst = !window.sent;
          window.sent = { ...answers, file: files.file[0].name };
          if (isFirst) throw { code: 0, message: 'No connection', errors: {} };
        };
        window.unmount?.();
        const account = { mobile: '09121234567', send: sendOnSecondTry };
        window.unmount = mountApplyForm(document.querySelector('#form'), { ...given, account });
      },
      [module, { ...options, lang }],
    );

  await mountIn('fa');
  await page.locator('#file').setInputFiles(resumePdf);
  await expect(page.getByText('رزومه لاله صدرنشین.pdf').first()).toBeVisible();
  await page.locator('textarea').fill('سلام');
  await mountIn('en');
  await expect(field(page, 'Cover letter')).toHaveValue('سلام');
  await expect(page.getByText('You need no account')).toBeHidden();
  await button(page, 'Apply now').click();
  await expect(page.getByRole('alert')).toContainText('No connection');
  await expect(page.getByText('Is this your mobile number?')).toBeHidden();
  await button(page, 'Apply now').click();
  await expect(page.getByText('0912 123 4567')).toBeVisible();
  expect(await page.evaluate(() => window.sent)).toEqual({
    coverLetter: 'سلام',
    file: 'رزومه لاله صدرنشین.pdf',
  });
  expect(heard.events.at(-1)).toEqual({ type: 'jazb:applied', company: job.company.slug, jobId });
});
