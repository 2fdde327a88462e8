import {
  getApplicationStatus,
  revokeStatusLinks,
  withdrawApplication,
} from '@jazb/core/contract/application-status';
import { createGuestLink } from '@jazb/core/contract/guests';
import { listResumeInterviews } from '@jazb/core/contract/interviews';
import {
  createMessagePattern,
  listMessagePatterns,
  updateMessagePattern,
} from '@jazb/core/contract/message-patterns';
import {
  cancelMessage,
  getMessaging,
  listMessages,
  previewMessages,
  sendMessages,
  sendPatternToGroup,
} from '@jazb/core/contract/messages';
import { addNote } from '@jazb/core/contract/notes';
import { listNotifications } from '@jazb/core/contract/notifications';
import { closeJob } from '@jazb/core/contract/offers';
import { moveResume } from '@jazb/core/contract/pipeline';
import { eraseCandidate } from '@jazb/core/contract/privacy';
import { changeResumeJob, getResume } from '@jazb/core/contract/resumes';
import { describe, expect, test } from 'vitest';
import {
  apply,
  jobData,
  messagesTo,
  newCompany,
  newJob,
  newMember,
  newPerson,
  newResume,
  newResumes,
  picking,
  rejection,
  rejectWithMessage,
  teamOf,
  tokenSentTo,
} from '../../testing/factories';
import { newInterview } from '../../testing/interviews';
import {
  anyone,
  productionSettings,
  query,
  queueIsIdle,
  services,
  useSettings,
} from '../../testing/server';
import { addEntries, balanceOf } from '../wallet/ledger';

const price = 2000;
const sms = (text) => ({ wording: { channel: 'sms', text } });
const welcome = {
  name: 'خوش‌آمد',
  type: 'welcome',
  channel: 'sms',
  text: '{firstName}: {statusLink}',
};

async function company() {
  const senior = await newCompany();
  return { senior, job: await newJob(senior) };
}

async function balance({ call }) {
  await queueIsIdle();
  return (await call(getMessaging)).wallet.balance;
}

function leaveInWallet({ companyId }, rials) {
  return services.database.asCompany(companyId, async (scope) =>
    addEntries(scope, [{ kind: 'reserve', amount: rials - (await balanceOf(scope)) }]),
  );
}

async function sentFor({ call }, resumeId) {
  await queueIsIdle();
  return (await call(listMessages, { resumeId })).data.reverse();
}

/** Lets the delay of this company's scheduled messages pass. */
async function timePasses({ companyId }) {
  await query`update messages set send_at = now() - interval '1 second' where company_id = ${companyId} and send_at is not null`;
  await query`update pgboss.job set start_after = now()
    where name = 'messages' and data -> 'payload' ->> 'companyId' = ${String(companyId)}`;
  await queueIsIdle();
}

describe('patterns', () => {
  test.each([
    [{ text: 'سلام {name}' }, { text: expect.stringContaining('no variable \u2066{name}\u2069') }],
    [{ text: '{نام} عزیز' }, { text: expect.stringContaining('{نام}') }],
    [{ text: '{firstName عزیز' }, { text: 'A variable has a missing or an extra brace' }],
    [{ text: '{{firstName}}' }, { text: 'A variable has a missing or an extra brace' }],
    [{ subject: '{testLink}' }, { subject: expect.stringContaining('{testLink}') }],
    [{ text: 'آ'.repeat(701) }, { text: 'An SMS may have at most 700 characters' }],
    [
      { type: 'test', text: '{testTitle} {testLink}' },
      { text: expect.stringContaining('deadline') },
    ],
  ])('%j is refused', async (change, errors) => {
    const senior = await newCompany();
    const answer = await senior.attempt(createMessagePattern, { ...welcome, ...change });
    expect(answer).toMatchObject({ code: 422, errors });
  });

  test('there is one welcome pattern, and a test invitation is not sent by hand', async () => {
    const { senior, job } = await company();
    const answers = await Promise.all(
      ['یک', 'دو'].map((name) => senior.attempt(createMessagePattern, { ...welcome, name })),
    );
    expect(answers.map(({ code }) => code).sort()).toEqual([200, 409]);
    const [other, ...rest] = (await senior.call(listMessagePatterns)).data;
    expect(
      (await senior.attempt(updateMessagePattern, { ...other, type: 'welcome' })).errors,
    ).toEqual({
      type: 'Only one welcome message pattern is allowed',
    });
    await senior.call(updateMessagePattern, { ...rest.at(-1), text: 'سلام' });

    const text = '{testTitle} {testDeadline} {testLink}';
    const { id: patternId } = await senior.call(createMessagePattern, {
      ...welcome,
      type: 'test',
      text,
    });
    const resumeIds = await newResumes(senior, job, [{}]);
    expect((await senior.attempt(sendPatternToGroup, { patternId, resumeIds })).code).toBe(422);
  });
});

describe('sending', () => {
  test('the preview is what is then sent and charged, once for each key', async () => {
    const { senior, job } = await company();
    const people = [newPerson({ firstName: '{lastName}' }), newPerson({ email: null })];
    const ids = await newResumes(senior, job, people);
    const text = `{firstName} ${'آ'.repeat(62)}`;
    const sending = {
      ...picking(...ids),
      wording: { channel: 'both', subject: '{jobTitle}', text },
    };
    const before = await balance(senior);

    // Ten letters of name make two parts, and four make one.
    expect(await senior.call(previewMessages, sending)).toMatchObject({
      ...{ doneCount: 2, smsCount: 2, emailCount: 1, parts: 3, cost: 3 * price, missing: 0 },
      recipients: [
        { addresses: [people[0].mobile, people[0].email] },
        { addresses: [people[1].mobile] },
      ],
    });
    expect(await balance(senior)).toBe(before);
    const answers = await Promise.all(
      [1, 2].map(() => senior.call(sendMessages, { ...sending, key: 'k' })),
    );
    expect(answers.map(({ cost }) => cost).sort()).toEqual([0, 3 * price]);
    expect(await balance(senior)).toBe(before - 3 * price);
    expect(await messagesTo(people[0].mobile)).toMatchObject([
      { text: `{lastName} ${'آ'.repeat(62)}` },
    ]);
    expect(await messagesTo(people[0].email)).toMatchObject([{ subject: jobData.title }]);
  });

  test('a group send says who was left out, and why', async () => {
    const senior = await newCompany();
    const member = await newMember(senior, ['jobs.view', 'resumes.view', 'messages.send']);
    const [own, second] = [
      await newJob(senior, { users: teamOf(member) }),
      await newJob(senior, { users: teamOf(member) }),
    ];
    const viewed = await newJob(senior, {
      users: [{ userId: member.userId, accessLevels: ['view'] }],
    });
    const twice = newPerson();
    const resumeIds = [
      ...(await newResumes(senior, own, [twice, { email: null }])),
      ...(await newResumes(senior, second, [twice])),
      ...(await newResumes(senior, viewed, [{}])),
      ...(await newResumes(senior, await newJob(senior), [{}])),
    ];
    const pattern = { name: 'نامه', type: 'general', channel: 'email', text: 'سلام' };
    const { id: patternId } = await senior.call(createMessagePattern, pattern);
    const answer = await member.call(sendPatternToGroup, { patternId, resumeIds });

    expect(answer).toMatchObject({ code: 228, doneCount: 1, cost: 0 });
    expect(answer.skipped.map(({ reason }) => reason)).toEqual([
      'gone',
      'noAccess',
      'noEmail',
      'sameMessage',
    ]);
    expect(await messagesTo(twice.email)).toHaveLength(1);

    await senior.call(sendMessages, {
      ...picking(...resumeIds.slice(3)),
      ...sms('لینک {statusLink}'),
    });
    await queueIsIdle();
    expect((await member.call(listMessages)).data.map(({ text }) => text)).toEqual([
      'لینک …',
      'سلام',
    ]);
  });

  test('what members are told is not among what candidates were sent', async () => {
    const senior = await newCompany();
    const colleague = await newMember(senior, ['jobs.view', 'jobs.all', 'resumes.view']);
    const person = newPerson();
    const [id] = await newResumes(senior, await newJob(senior), [person]);
    await senior.call(addNote, { id, text: 'ببینید', mentionIds: [colleague.userId] });

    expect(await sentFor(senior, id)).toEqual([]);
    expect(await query`select recipient from messages where resume_id = ${id}`).toEqual([
      { recipient: colleague.email },
    ]);
  });

  test('a channel that is not set up refuses, rather than pretending', async () => {
    const { senior, job } = await company();
    const ids = await newResumes(senior, job, [{}]);
    useSettings(productionSettings);
    expect(await senior.call(getMessaging)).toMatchObject({ hasSms: false, hasEmail: false });
    expect(
      await senior.attempt(sendMessages, { ...picking(...ids), ...sms('سلام') }),
    ).toMatchObject({
      code: 409,
      message: expect.stringContaining('SMS is not set up'),
    });
  });
});

describe('the wallet', () => {
  test('concurrent sends never overdraw it, and a refusal names the amount missing', async () => {
    const { senior, job } = await company();
    const ids = await newResumes(senior, job, Array(8).fill({}));
    await leaveInWallet(senior, 3 * price + 500);
    const all = { ...picking(...ids), ...sms('سلام') };
    expect((await senior.call(previewMessages, all)).missing).toBe(9500);
    expect((await senior.attempt(sendMessages, all)).message).toContain('9,500 rials short');

    const answers = await Promise.all(
      ids.map((id) => senior.attempt(sendMessages, { ...picking(id), ...sms('سلام') })),
    );
    expect(answers.filter(({ code }) => code === 228)).toHaveLength(3);
    expect(await balance(senior)).toBe(500);
    expect((await senior.call(listMessages)).total).toBe(3);
    const guest = { id: ids[0], username: newPerson().mobile, duration: 1 };
    expect((await senior.attempt(createGuestLink, guest)).code).toBe(409);

    expect((await senior.call(getMessaging)).wallet.isLow).toBe(true);
    expect((await senior.call(listNotifications)).data).toMatchObject([
      { text: 'The SMS wallet can pay for fewer than 100 messages' },
    ]);
    const [{ sum }] =
      await query`select sum(amount)::int from wallet_entries where company_id = ${senior.companyId}`;
    expect(sum).toBe(500);
  });

  test('its entries can be neither changed nor deleted', async () => {
    const { companyId } = await newCompany();
    for (const attempt of [
      () => query`update wallet_entries set balance = 1 where company_id = ${companyId}`,
      () => query`delete from wallet_entries where company_id = ${companyId}`,
    ]) {
      expect(await attempt().catch(({ cause }) => cause.message)).toContain('append-only');
    }
  });

  test('when it is empty the welcome is mailed, and with billing off nothing is charged', async () => {
    const { senior, job } = await company();
    await senior.call(createMessagePattern, welcome);
    await leaveInWallet(senior, 0);
    expect(await sentFor(senior, (await newResume(senior, job)).id)).toMatchObject([
      { channel: 'sms', failure: 'noCredit' },
      { channel: 'email', status: 'sent' },
    ]);
    expect(await balance(senior)).toBe(0);

    useSettings({ BILLING: 'off' });
    expect(await sentFor(senior, (await newResume(senior, job)).id)).toMatchObject([
      { channel: 'sms', status: 'sent', cost: 0 },
    ]);
    expect((await senior.call(getMessaging)).wallet).toBeNull();
  });
});

describe('answering a rejection', () => {
  test('a delayed answer leaves when its time comes, unless the resume has returned', async () => {
    const { senior, job } = await company();
    const [stays, returns, isCancelled, isErased] = await newResumes(
      senior,
      job,
      Array(4).fill({}),
    );
    const before = await balance(senior);
    for (const id of [stays, returns, isCancelled, isErased]) {
      await rejectWithMessage(senior, { id }, { delayMinutes: 60 });
    }
    const [{ cost, status, sendAt, createdAt }] = await sentFor(senior, stays);
    expect(status).toBe('scheduled');
    expect((Date.parse(sendAt) - Date.parse(createdAt)) / 60_000).toBeCloseTo(60, 0);
    expect(await balance(senior)).toBe(before - 4 * cost);

    await senior.call(moveResume, { id: returns, newStepId: job.steps[0].id });
    expect(await sentFor(senior, returns)).toMatchObject([{ status: 'cancelled' }]);
    await senior.call(moveResume, { id: returns, ...(await rejection(senior)) });
    await senior.call(cancelMessage, { id: (await sentFor(senior, isCancelled))[0].id });
    await senior.call(eraseCandidate, {
      id: (await senior.call(getResume, { id: isErased })).candidateId,
    });
    await timePasses(senior);

    const { data } = await senior.call(listMessages);
    expect(data.map((each) => each.status)).toEqual(['cancelled', 'cancelled', 'sent']);
    expect(await balance(senior)).toBe(before - cost);
    expect((await senior.attempt(cancelMessage, { id: data[2].id })).code).toBe(409);
  });

  test('closing a job answers everyone left, and not the hired', async () => {
    const { senior, job } = await company();
    const [hired, ...left] = await newResumes(senior, job, [{}, {}, {}]);
    await senior.call(moveResume, { id: hired, newStepId: job.steps.at(-1).id });
    const [, filled] = (await senior.call(listMessagePatterns)).data;
    const { rejectReasons } = await rejection(senior);
    await senior.call(closeJob, {
      id: job.id,
      rejectReasons: { ...rejectReasons, patternId: filled.id },
    });

    const sent = await sentFor(senior);
    expect(sent.map(({ resume }) => resume.id).sort()).toEqual(left.sort());
    expect(sent[0]).toMatchObject({ status: 'sent', text: expect.stringContaining(jobData.title) });
  });

  test('rejecting with a message takes the right to send one', async () => {
    const { senior, job } = await company();
    const mover = await newMember(senior, [
      'jobs.view',
      'jobs.all',
      'resumes.view',
      'resumes.move',
    ]);
    const [id] = await newResumes(senior, job, [{}]);
    await expect(rejectWithMessage(mover, { id })).rejects.toMatchObject({ code: 403 });
  });
});

describe('the status link', () => {
  async function welcomed(extra = {}) {
    const { senior, job } = await company();
    await senior.call(createMessagePattern, welcome);
    const person = newPerson(extra);
    const { id } = await newResume(senior, job, person);
    const token = await tokenSentTo(person.mobile);
    const status = async () => (await anyone.call(getApplicationStatus, { token })).status;
    return { senior, job, person, id, token, status };
  }

  test('it follows the resume without naming a step, and holds back a delayed rejection', async () => {
    const { senior, job, id, token, status } = await welcomed();
    expect(await anyone.call(getApplicationStatus, { token })).toEqual({
      ...{ code: 200, message: expect.any(String), status: 'received', canWithdraw: true },
      company: { name: 'شرکت نمونه', slug: senior.slug, logo: null },
      jobTitle: jobData.title,
      receivedAt: expect.any(String),
    });
    await senior.call(moveResume, { id, newStepId: job.steps[1].id });
    expect(await status()).toBe('inReview');
    await rejectWithMessage(senior, { id }, { delayMinutes: 60 });
    expect(await status()).toBe('inReview');
    await timePasses(senior);
    expect(await status()).toBe('notSelected');
    expect((await anyone.attempt(withdrawApplication, { token })).code).toBe(409);

    await senior.call(revokeStatusLinks, { id });
    expect((await anyone.attempt(getApplicationStatus, { token })).code).toBe(410);
    expect((await anyone.attempt(getApplicationStatus, { token: `${token}x` })).code).toBe(404);
  });

  test('a move to the talent pool takes no rejection back, but a move to a job does', async () => {
    const { senior, job, id, status } = await welcomed();
    const [reconsidered] = await newResumes(senior, job, [{}]);
    const [{ id: poolId }] =
      await query`select id from jobs where is_pool and company_id = ${senior.companyId}`;
    for (const [each, jobId] of [
      [id, poolId],
      [reconsidered, (await newJob(senior)).id],
    ]) {
      await rejectWithMessage(senior, { id: each }, { delayMinutes: 60 });
      await senior.call(changeResumeJob, { id: each, jobId });
    }
    expect((await sentFor(senior, id)).at(-1).status).toBe('scheduled');
    expect(await status()).toBe('received');
    await timePasses(senior);
    expect((await sentFor(senior, id)).at(-1).status).toBe('sent');
    expect(await status()).toBe('notSelected');
    expect((await sentFor(senior, reconsidered)).at(-1).status).toBe('cancelled');
  });

  test('withdrawing archives the resume once, and tells its team', async () => {
    const { senior, id, token, status } = await welcomed();
    await Promise.all(
      [1, 2].map(() => anyone.call(withdrawApplication, { token, reason: 'کار پیدا کردم' })),
    );
    expect(await status()).toBe('withdrawn');
    expect(await senior.call(getResume, { id })).toMatchObject({
      stepId: 1,
      history: [
        { type: 'withdrew', description: 'کار پیدا کردم', actorName: null },
        { type: 'received' },
      ],
    });
    await queueIsIdle();
    expect((await senior.call(listNotifications)).data).toMatchObject([
      { text: expect.stringContaining('withdrew from') },
    ]);
  });

  test('withdrawing while a rejection is held back frees the interview at once', async () => {
    const { senior, id, token } = await welcomed();
    await newInterview(senior, id);
    await rejectWithMessage(senior, { id }, { delayMinutes: 3 * 24 * 60 });
    await queueIsIdle();
    await anyone.call(withdrawApplication, { token });
    await queueIsIdle();
    expect((await senior.call(listResumeInterviews, { id })).data).toMatchObject([
      { status: 'cancelled' },
    ]);
    expect((await senior.call(listNotifications)).data).toContainEqual(
      expect.objectContaining({ text: expect.stringContaining('withdrew from') }),
    );
    expect((await sentFor(senior, id)).map(({ status }) => status)).not.toContain('scheduled');
  });

  test('applying again with a number yields no link, and a name cannot carry one', async () => {
    const { job, person } = await welcomed({ firstName: 'win.example' });
    const stranger = newPerson({ mobile: person.mobile });
    await apply(job, stranger);
    expect(await messagesTo(stranger.email)).toEqual([]);
    expect(await messagesTo(person.mobile)).toMatchObject([
      { text: expect.stringMatching(/^: http/) },
    ]);
  });
});
