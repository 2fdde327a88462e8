import { createApiKey } from '@jazb/core/contract/api-keys';
import * as api from '@jazb/core/contract/job-bindings';
import { setJobStatus } from '@jazb/core/contract/jobs';
import { getResume } from '@jazb/core/contract/resumes';
import { checkImport, createImport, getImport } from '@jazb/core/contract/spreadsheets';
import { expect, test } from 'vitest';
import { bytesOf, newCompany, newJob, newMember, newPerson, pdf } from '../../testing/factories';
import { csvOf, runImport, settled } from '../../testing/imports';
import { adUrl, newAccount, newAd, resumesIn } from '../../testing/job-boards';
import { origin, query, upload } from '../../testing/server';
import { readAdAddress } from './ads/ad-address';

async function scene() {
  const senior = await newCompany();
  return { senior, job: await newJob(senior), account: await newAccount(senior) };
}

test.each([
  ['/companies/aban/jobs/AbC1/%D8%AD%D8%B3%D8%A7%D8%A8?ref=mail', 'aban/AbC1'],
  ['/companies/aban/jobs/abcd', 'aban/abcd'],
  ['/jobs/812345/استخدام-حسابدار', '812345'],
  ['/jobs/a7Kp/applications/991', 'a7Kp'],
  ['/en/job/senior-accountant/145678', '145678'],
  ['/job/accountant/145678/', '145678'],
  ['/applicants?jobPostId=5512&token=x', '5512'],
  ['/jobs/new', null],
  ['/jobs', null],
  ['/companies/aban/jobs', null],
  ['/blog/1234', null],
])('the ad at %s has the code %s', (path, code) => {
  expect(readAdAddress(`https://board.example${path}`)?.code ?? null).toBe(code);
});

test("a job's list of ads is paged by the query, and filtered by the body", async () => {
  const { senior, job, account } = await scene();
  const other = await newAccount(senior, { jobBoardId: 4 });
  const ads = [];
  for (let n = 0; n < 12; n++) ads.push(await newAd(senior, account, { code: `c${n}x` }));
  const expired = await newAd(senior, other, { code: 'old1', jobTitle: 'برنامه‌نویس' });
  const edit = { ...expired, jobTitle: 'برنامه‌نویس', url: adUrl('old1'), isExpired: true };
  await senior.call(api.updateJobBinding, edit);
  const list = async (page, body = {}) => {
    const response = await fetch(`${origin}/api/v2/jobs/${job.id}/jobBindings?page=${page}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${senior.token}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    return (await response.json()).jobBindings;
  };

  expect(await list(1)).toMatchObject({ total: 12, lastPage: 2, data: { length: 10 } });
  expect((await list(2)).data.map(({ id }) => id)).toEqual([ads[1].id, ads[0].id]);
  expect((await list(1, { jobBoardSelectId: 4 })).data).toEqual([]);
  expect((await list(1, { excludeExpired: false, searchQuery: 'برنامه نويس' })).data).toMatchObject(
    [
      {
        id: expired.id,
        jobId: null,
        status: 0,
        code: 'aban/old1',
        jobboardAccount: { username: 'aban', jobboardId: 4 },
      },
    ],
  );

  const toggle = (jobId) => senior.call(api.toggleJobBinding, { id: ads[3].id, jobId });
  expect(await toggle(job.id)).toMatchObject({
    code: 204,
    message: expect.stringContaining('saved'),
  });
  expect((await list(1, { searchQuery: 'c3x', excludeConected: true })).data).toEqual([]);
  expect((await list(1, { searchQuery: 'c3x', excludeConected: false })).data).toMatchObject([
    { jobId: job.id, status: 1 },
  ]);
  await toggle(null);
  expect((await list(1, { searchQuery: 'c3x' })).data).toMatchObject([{ jobId: null }]);
});

test("an ad's address must be the board's, show a code, and be new", async () => {
  const { senior, account } = await scene();
  await newAd(senior, account);
  const add = (url, code) =>
    senior.attempt(api.createJobBinding, { accountId: account.id, jobTitle: 'حسابدار', url, code });
  expect((await add('https://notboard.example/jobs/12')).errors.url).toContain('not on jobinja.ir');
  expect((await add('javascript:alert(1)')).errors).toHaveProperty('url');
  expect((await add('board.example/about')).errors.code).toContain('no ad code');
  expect((await add('panel.board.example/jobs/a1B2?x=1')).code).toBe(409);
  expect((await add('board.example/about', '۷۷۱')).code).toBe(200);
  expect((await senior.call(api.listBoardAds, { q: '771' })).data).toMatchObject([{ code: '771' }]);
});

test("a member changes only their own jobs' ads, and learns no other job's title", async () => {
  const { senior, job: secret, account } = await scene();
  const manager = await newMember(senior, [
    'jobs.view',
    'jobs.edit',
    'resumes.view',
    'resumes.edit',
  ]);
  const users = [{ userId: manager.userId, accessLevels: ['view', 'review', 'manage'] }];
  const own = await newJob(senior, { users });
  const taken = await newAd(senior, account, { job: secret });
  const free = await newAd(senior, account, { code: 'free1' });

  expect((await manager.call(api.listJobBindings, { id: own.id })).jobBindings.data).toMatchObject([
    { id: free.id, canChange: true },
    { id: taken.id, canChange: false, canAddResumes: false, linkedJobTitle: null },
  ]);
  for (const [operation, input] of [
    [api.listJobBindings, { id: secret.id }],
    [api.toggleJobBinding, { ...taken, jobId: own.id }],
    [api.toggleJobBinding, { ...taken, jobId: null }],
    [api.toggleJobBinding, { ...free, jobId: secret.id }],
    [api.updateJobBinding, { ...taken, jobTitle: 'x', isExpired: true }],
    [api.deleteJobBinding, taken],
    [api.pushApplication, { ...taken, ...newPerson() }],
  ]) {
    expect((await manager.attempt(operation, input)).code, operation.path).toBe(403);
  }
  expect((await manager.call(api.toggleJobBinding, { ...free, jobId: own.id })).code).toBe(204);
});

test('an API key pushes an application with its file, once however often it is sent', async () => {
  const { senior, job, account } = await scene();
  const ad = await newAd(senior, account);
  const rights = ['jobs.all', 'resumes.view', 'resumes.edit'];
  const { key } = await senior.call(createApiKey, { name: 'board', rights });
  const person = newPerson();
  const push = (bytes = pdf) =>
    upload(api.pushApplication, { ...ad, ...person }, [['file', 'cv.pdf', bytes]], key);
  expect(await push()).toMatchObject({ code: 409, message: 'This ad is not connected to a job' });

  await senior.call(api.toggleJobBinding, { ...ad, jobId: job.id });
  expect((await push(Buffer.from('not a resume'))).errors).toHaveProperty('file');
  const answers = [...(await Promise.all([push(), push()])), await push()];
  expect(new Set(answers.map(({ resumeId }) => resumeId)).size).toBe(1);
  const resume = await senior.call(getResume, { id: answers[0].resumeId });
  expect(resume).toMatchObject({
    mobile: person.mobile,
    source: 'jobBoard',
    sourceName: 'جابینجا',
    submissionCount: 1,
  });
  expect(await bytesOf(senior, resume.files[0])).toEqual(pdf);

  await senior.call(setJobStatus, { id: job.id, isActive: false });
  expect((await push()).code).toBe(409);
});

test("a board's export imports into the ad's job, as from that board, and sets nothing off", async () => {
  const { senior, job, account } = await scene();
  const ad = await newAd(senior, account, { job });
  const sheet = [
    [
      'file',
      'a.csv',
      csvOf([
        ['نام', 'نام خانوادگی', 'موبایل'],
        ['سارا', 'کریمی', '9120001122'],
      ]),
    ],
  ];
  const start = ({ id: jobId }) =>
    upload(createImport, { jobId, jobBindingId: ad.id }, sheet, senior.token);
  expect((await start(await newJob(senior))).code).toBe(409);

  const { id } = await start(job);
  const { fields, jobBoardName } = await senior.call(getImport, { id });
  await senior.call(checkImport, { id, fields });
  await runImport(senior, await settled(senior, id));
  const [row] = await resumesIn(senior, job);
  expect(jobBoardName).toBe('جابینجا');
  expect(await senior.call(getResume, { id: row.id })).toMatchObject({
    mobile: '09120001122',
    source: 'jobBoard',
    sourceName: 'جابینجا',
  });
  const arrivals = await query`
    select from pgboss.job where data -> 'payload' -> 'resumeIds' @> ${String(row.id)}::text::jsonb`;
  expect(arrivals).toEqual([]);
});
