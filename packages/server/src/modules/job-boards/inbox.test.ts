import * as api from '@jazb/core/contract/board-inbox';
import { deleteJobBinding, toggleJobBinding } from '@jazb/core/contract/job-bindings';
import { setJobStatus } from '@jazb/core/contract/jobs';
import { eraseCandidate, updateRetention } from '@jazb/core/contract/privacy';
import { getResume } from '@jazb/core/contract/resumes';
import { expect, test } from 'vitest';
import { newCompany, newJob, newMember, newPerson, teamOf } from '../../testing/factories';
import {
  adUrl,
  applicationOf,
  compose,
  deliver,
  fileOf,
  inboxOf,
  newAccount,
  newAd,
  resumeOf,
  resumesIn,
} from '../../testing/job-boards';
import { origin, query, queueIsIdle, services } from '../../testing/server';
import { eraseBoardMails, sweepBoardMails } from './inbox/remove-mails';

async function scene() {
  const senior = await newCompany();
  return { senior, job: await newJob(senior), account: await newAccount(senior) };
}

const nameless = (fields) => compose({ attachments: [fileOf('سوابق')], ...fields });
const idsOf = (mails) => mails.map(({ id }) => id);

async function storedKeys({ id }) {
  const rows = await query`select files from board_mails where account_id = ${id}`;
  return rows.flatMap(({ files }) => files.map(({ key }) => key));
}

async function remaining(keys) {
  await queueIsIdle();
  const opened = await Promise.allSettled(
    keys.map(async (key) => (await services.storage.read(key)).toArray()),
  );
  return opened.filter(({ status }) => status === 'fulfilled').length;
}

test('connecting an ad takes in what waited for it, and leaves the rest with its reason', async () => {
  const { senior, job, account } = await scene();
  const ad = await newAd(senior, account);
  for (const mail of [applicationOf(newPerson()), applicationOf(newPerson()), nameless()]) {
    await deliver(account, mail);
  }
  await deliver(account, applicationOf(newPerson(), { text: adUrl('other1') }));
  expect(await senior.call(toggleJobBinding, { ...ad, jobId: job.id })).toMatchObject({ added: 2 });
  expect(await resumesIn(senior, job)).toHaveLength(2);
  const reasons = async () => (await inboxOf(senior)).map(({ reason }) => reason);
  expect(await reasons()).toEqual(['notConnected', 'noDetails']);

  await senior.call(setJobStatus, { id: job.id, isActive: false });
  await deliver(account, applicationOf(newPerson()));
  expect(await reasons()).toEqual(['jobInactive', 'notConnected', 'jobInactive']);
  await senior.call(deleteJobBinding, ad);
  expect(await reasons()).toEqual(['noAd', 'notConnected', 'noAd']);
});

test('waiting mail is previewed, corrected, assigned together, or dismissed for good', async () => {
  const { senior, job, account } = await scene();
  const file = resumeOf(newPerson());
  const unwanted = applicationOf(newPerson());
  for (const mail of [unwanted, nameless(), compose({ attachments: [file] })])
    await deliver(account, mail);
  const [whole, blank, doomed] = await inboxOf(senior);
  const keys = await storedKeys(account);
  const { url } = await senior.call(api.getBoardMailFileLink, { id: whole.id });
  expect(Buffer.from(await (await fetch(origin + url)).arrayBuffer())).toEqual(file.content);
  expect((await senior.attempt(api.getBoardMailFileLink, { id: whole.id, index: 1 })).code).toBe(
    404,
  );
  expect(idsOf((await senior.call(api.listBoardMails, { q: whole.mobile })).data)).toEqual([
    whole.id,
  ]);

  const assign = (...mails) =>
    senior.attempt(api.assignBoardMails, { ids: idsOf(mails), jobId: job.id });
  expect(await assign(whole, blank)).toMatchObject({
    resumeIds: { length: 1 },
    leftIds: [blank.id],
  });
  expect((await assign(whole)).code).toBe(404);
  expect((await fetch(origin + url)).status).toBe(404);
  await senior.call(api.correctBoardMail, {
    id: blank.id,
    firstName: 'سارا',
    lastName: 'کریمی',
    mobile: '۹۱۲۰۰۰۱۱۲۲',
  });
  const [id] = (await assign(blank)).resumeIds;
  expect(await senior.call(getResume, { id })).toMatchObject({
    mobile: '09120001122',
    source: 'jobBoard',
    files: { length: 1 },
  });

  await senior.call(api.dismissBoardMails, { ids: [doomed.id] });
  await deliver(account, unwanted);
  expect(await inboxOf(senior)).toEqual([]);
  expect(await remaining(keys)).toBe(2);
});

test("a member sees only the mail of their jobs' ads, and changes it only as a reviewer", async () => {
  const { senior, job: secret, account } = await scene();
  const rights = ['jobs.view', 'resumes.view', 'resumes.edit'];
  const [reviewer, viewer] = [await newMember(senior, rights), await newMember(senior, rights)];
  const users = [...teamOf(reviewer), { userId: viewer.userId, accessLevels: ['view'] }];
  const job = await newJob(senior, { users });
  await newAd(senior, account, { code: 'own1', job });
  await newAd(senior, account, { code: 'secret1', job: secret });
  for (const code of ['loose1', 'secret1', 'own1'])
    await deliver(account, nameless({ text: adUrl(code) }));
  const [own, ...others] = await inboxOf(senior);

  expect(await reviewer.call(api.listBoardMails)).toMatchObject({
    total: 1,
    data: [{ id: own.id }],
  });
  const changes = [api.correctBoardMail, api.assignBoardMails, api.dismissBoardMails];
  const codesOf = (member, { id }, operations, jobId = job.id) =>
    Promise.all(
      operations.map(
        async (each) => (await member.attempt(each, { id, ids: [id], jobId, ...newPerson() })).code,
      ),
    );
  for (const mail of others) {
    const everything = [api.getBoardMail, api.getBoardMailFileLink, ...changes];
    expect(await codesOf(reviewer, mail, everything)).toEqual([403, 403, 403, 403, 403]);
  }
  expect(await codesOf(viewer, own, [api.getBoardMail, ...changes])).toEqual([200, 403, 403, 403]);
  expect(await codesOf(reviewer, own, [api.assignBoardMails], secret.id)).toEqual([403]);
  expect(await codesOf(reviewer, own, [api.correctBoardMail])).toEqual([204]);
});

test('an erased candidate does not come back with their mail, and none of it waits on', async () => {
  const { senior, job, account } = await scene();
  await newAd(senior, account, { job });
  const [person, stranger] = [newPerson(), newPerson()];
  const filed = applicationOf(person);
  await deliver(account, filed);
  await deliver(account, applicationOf(person, { text: '' }));
  await deliver(account, nameless({ text: `تماس ${person.mobile}` }));
  await deliver(account, applicationOf(stranger, { text: `معرف ${person.mobile}` }));
  const keys = await storedKeys(account);
  const { candidateId } = await senior.call(getResume, (await resumesIn(senior, job))[0]);

  await senior.call(eraseCandidate, { id: candidateId });
  await services.database.asCompany(senior.companyId, (scope) =>
    eraseBoardMails(scope, [person.mobile]),
  );
  await deliver(account, filed);
  expect(await resumesIn(senior, job)).toEqual([]);
  expect(await inboxOf(senior)).toMatchObject([{ mobile: stranger.mobile }]);
  expect(await remaining(keys)).toBe(1);
});

test("waiting mail goes when it is older than its own company's retention period", async () => {
  const [strict, lax] = [await scene(), await scene()];
  await strict.senior.call(updateRetention, { months: 6 });
  for (const { account } of [strict, lax]) {
    await deliver(account, applicationOf(newPerson()), new Date(Date.now() - 200 * 86_400_000));
    await deliver(account, applicationOf(newPerson()));
  }
  const keys = await storedKeys(strict.account);
  await sweepBoardMails.run(services);
  expect(await inboxOf(strict.senior)).toHaveLength(1);
  expect(await inboxOf(lax.senior)).toHaveLength(2);
  expect(await remaining(keys)).toBe(1);
});
