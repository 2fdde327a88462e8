import { getAd, listPublisherJobs } from '@jazb/core/contract/boards';
import {
  cancelInternRequest,
  createInternRequest,
  listInternRequests,
} from '@jazb/core/contract/intern-requests';
import { setJobStatus } from '@jazb/core/contract/jobs';
import { listNotifications } from '@jazb/core/contract/notifications';
import {
  cancelPublication,
  listPublications,
  listPublishers,
  submitPublications,
} from '@jazb/core/contract/publishers';
import { recordVisit } from '@jazb/core/contract/visits';
import { expect, test } from 'vitest';
import { fillWallet } from '../../testing/billing';
import {
  messagesTo,
  newCompany,
  newJob,
  newMember,
  newPerson,
  newResume,
  teamOf,
} from '../../testing/factories';
import { internRequest } from '../../testing/samples/publishers';
import { anyone, origin, query, services } from '../../testing/server';
import { decideInternRequest, decidePublication } from './decide';
import { publishers } from './tables';

const approval = { status: 'approved' };
const rejection = { status: 'rejected', reason: 'حقوق نوشته نشده است' };
const decide = (id, decision) => decidePublication(services.database, id, decision);

async function newPublisher(values = {}) {
  const slug = `p${newPerson().mobile}`;
  const texts = { name: 'کدگاه', description: '', conditions: '', accent: '#000000' };
  const row = {
    slug,
    ...texts,
    jobsPage: 'https://example.com/jobs#top',
    acceptsAtOnce: true,
    ...values,
  };
  const [publisher] = await services.database.asSystem('platform', ({ db }) =>
    db.insert(publishers).values(row).returning(),
  );
  return publisher;
}

async function submit(member, job, { id }, extra = {}) {
  const request = { jobId: job.id, publisherIds: [id], ...extra };
  return (await member.call(submitPublications, request)).data[0];
}

const requestsOf = async (member, job) =>
  (await member.call(listPublications, { jobId: job.id })).data;
const shownBy = async ({ slug }) =>
  (await anyone.call(listPublisherJobs, { slug })).data.map(({ id }) => id);
const noticesOf = async (member) =>
  (await member.call(listNotifications)).data.map(({ text }) => text);

test('one publisher accepts at once and another waits for the operator, who tells the requester', async () => {
  const senior = await newCompany();
  const job = await newJob(senior);
  await fillWallet(senior);
  const [quick, careful] = [await newPublisher(), await newPublisher({ acceptsAtOnce: false })];
  const request = {
    jobId: job.id,
    publisherIds: [1, quick.id, careful.id],
    technology: 'Go',
    level: 'lead',
  };
  // As a double click sends it.
  await Promise.all([1, 2].map(() => senior.call(submitPublications, request)));

  const byPublisher = (await requestsOf(senior, job)).sort(
    (a, b) => a.publisher.id - b.publisher.id,
  );
  expect(byPublisher).toMatchObject([
    {
      status: 'approved',
      adUrl: `${origin}/job/job-ad/${job.id}/1`,
      technology: 'Go',
      level: 'lead',
    },
    { status: 'approved', adUrl: `https://example.com/jobs#jazb-job=${job.id}` },
    { status: 'waiting', adUrl: null },
  ]);
  expect([await shownBy(quick), await shownBy(careful)]).toEqual([[job.id], []]);
  const open = () => anyone.attempt(getAd, { id: job.id, slug: careful.slug });
  expect(await open()).toMatchObject({ code: 404 });

  await decide(byPublisher[2].id, approval);
  await expect(decide(byPublisher[2].id, approval)).rejects.toMatchObject({ status: 409 });
  expect(await shownBy(careful)).toEqual([job.id]);
  expect(await open()).toMatchObject({ code: 200 });
  expect(await noticesOf(senior)).toEqual(['کدگاه approved the ad “کارشناس فروش”']);
  expect((await messagesTo(senior.email))[0].text).toContain(`/jobs/publishers?jobId=${job.id}`);
  expect(await submit(senior, job, careful, { level: 'junior' })).toMatchObject(approval);
});

test('cancelling takes an ad down, and asking again does not bring it to the top', async () => {
  const senior = await newCompany();
  const publisher = await newPublisher();
  const [older, newer] = [await newJob(senior), await newJob(senior)];
  const { id } = await submit(senior, older, publisher);
  await submit(senior, newer, publisher);

  await senior.call(cancelPublication, { id });
  expect(await shownBy(publisher)).toEqual([newer.id]);
  expect(await requestsOf(senior, older)).toMatchObject([{ status: 'cancelled', adUrl: null }]);
  await expect(decide(id, approval)).rejects.toMatchObject({ status: 409 });
  await submit(senior, older, publisher);
  expect(await shownBy(publisher)).toEqual([newer.id, older.id]);

  await senior.call(setJobStatus, { id: older.id, isActive: false });
  expect(await shownBy(publisher)).toEqual([newer.id]);
  expect(await requestsOf(senior, older)).toMatchObject([{ ...approval, adUrl: null }]);
});

test('a rejection needs a reason, and no asking or cancelling undoes it', async () => {
  const senior = await newCompany();
  const [job, publisher] = [await newJob(senior), await newPublisher()];
  const { id } = await submit(senior, job, publisher);
  await expect(decide(id, { ...rejection, reason: ' ' })).rejects.toMatchObject({ status: 422 });
  await expect(decide(2 ** 30, approval)).rejects.toMatchObject({ status: 404 });

  await decide(id, rejection);
  expect(await requestsOf(senior, job)).toMatchObject([rejection]);
  expect(await senior.attempt(cancelPublication, { id })).toMatchObject({ code: 409 });
  expect(await submit(senior, job, publisher)).toMatchObject({ status: 'waiting' });
  await senior.call(cancelPublication, { id });
  await submit(senior, job, publisher);
  expect(await requestsOf(senior, job)).toMatchObject([{ status: 'waiting', reason: null }]);
  expect(await shownBy(publisher)).toEqual([]);

  await decide(id, rejection);
  const notice = `کدگاه rejected the ad “کارشناس فروش”. Reason: ${rejection.reason}`;
  expect(await noticesOf(senior)).toEqual([notice, notice]);
});

test('only a job’s managers publish it, the pool is never published, and a bad list saves nothing', async () => {
  const senior = await newCompany();
  const [reviewer, outsider] = [
    await newMember(senior, ['jobs.view', 'jobs.edit']),
    await newMember(senior, ['jobs.view', 'jobs.edit']),
  ];
  const job = await newJob(senior, { users: teamOf(reviewer) });
  const retired = await newPublisher({ isActive: false });
  const [pool] =
    await query`select id from jobs where is_pool and company_id = ${senior.companyId}`;
  const attempt = (member, jobId, publisherIds) =>
    member.attempt(submitPublications, { jobId, publisherIds });

  expect(await attempt(senior, pool.id, [1])).toMatchObject({ code: 404 });
  expect(await attempt(reviewer, job.id, [1])).toMatchObject({ code: 403 });
  for (const ids of [[], [1, 1], [1, retired.id]]) {
    expect(await attempt(senior, job.id, ids)).toMatchObject({ code: 422 });
  }
  expect(await requestsOf(senior, job)).toEqual([]);

  await fillWallet(senior);
  const { id } = await submit(senior, job, { id: 1 });
  expect(await requestsOf(reviewer, job)).toHaveLength(1);
  expect(await reviewer.attempt(cancelPublication, { id })).toMatchObject({ code: 403 });
  expect(await outsider.attempt(listPublications, { jobId: job.id })).toMatchObject({ code: 403 });
  expect((await outsider.call(listPublications)).data).toEqual([]);
  expect((await senior.call(listPublishers)).data.map((each) => each.id)).not.toContain(retired.id);
});

test('the directory counts what a publisher brought to the jobs that the member may see', async () => {
  const [senior, rival] = [await newCompany(), await newCompany()];
  const outsider = await newMember(senior, ['jobs.view', 'jobs.edit']);
  const [job, other, theirs] = [await newJob(senior), await newJob(senior), await newJob(rival)];
  const publisher = await newPublisher();
  await submit(senior, job, publisher);
  await submit(rival, theirs, publisher);
  await decide((await submit(senior, other, publisher)).id, rejection);
  const via = { publisher: publisher.slug };
  for (const [{ id }, visitorId] of [
    [job, 'a'],
    [job, 'a'],
    [job, 'b'],
    [theirs, 'c'],
  ]) {
    await anyone.call(recordVisit, { jobId: id, visitorId, ...via });
  }
  await newResume(senior, job, newPerson(via));
  await newResume(senior, job);

  const rowFor = async (member) =>
    (await member.call(listPublishers)).data.find(({ id }) => id === publisher.id);
  const results = { visitCount: 2, resumeCount: 1 };
  const nothing = { visitCount: 0, resumeCount: 0 };
  expect(await rowFor(senior)).toMatchObject({
    ...results,
    requestCounts: { approved: 1, waiting: 0, rejected: 1 },
  });
  expect(await rowFor(outsider)).toMatchObject({ ...nothing, requestCounts: { approved: 0 } });
  expect((await senior.call(listPublications, { publisherId: publisher.id })).data).toMatchObject([
    nothing,
    results,
  ]);
});

test('a request for interns is checked, decided and cancelled', async () => {
  const senior = await newCompany();
  const ask = (extra) => senior.attempt(createInternRequest, { ...internRequest, ...extra });
  for (const wrong of [{ publisherId: 1 }, { count: 5 }, { companyNationalId: '14097318655' }]) {
    expect(Object.keys((await ask(wrong)).errors)).toEqual(Object.keys(wrong));
  }
  const quick = await newPublisher({ takesInterns: true });
  expect(await ask({ publisherId: quick.id })).toMatchObject(approval);
  const [first, second] = [
    await ask({ count: '۳', genderId: 1, isByInterviewOnly: true }),
    await ask(),
  ];
  expect(first).toMatchObject({ status: 'waiting' });

  await decideInternRequest(services.database, first.id, approval);
  await decideInternRequest(services.database, second.id, rejection);
  await senior.call(cancelInternRequest, { id: first.id });
  expect(await senior.attempt(cancelInternRequest, { id: second.id })).toMatchObject({ code: 409 });
  expect((await senior.call(listInternRequests)).data).toMatchObject([
    { ...rejection, genderId: null, isByInterviewOnly: false },
    { status: 'cancelled', count: 3, genderId: 1, isByInterviewOnly: true, publisher: { id: 2 } },
    approval,
  ]);
  expect(await noticesOf(senior)).toEqual([
    expect.stringContaining(`rejected your request for interns. Reason: ${rejection.reason}`),
    expect.stringContaining('approved your request for interns'),
  ]);
});
