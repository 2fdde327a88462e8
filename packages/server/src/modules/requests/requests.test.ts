import { addDays, tehranToday } from '@jazb/core';
import { setStandIn } from '@jazb/core/contract/account';
import { createDepartment } from '@jazb/core/contract/departments';
import { createJob, listJobs } from '@jazb/core/contract/jobs';
import {
  createMessagePattern,
  deleteMessagePattern,
  listMessagePatterns,
  updateMessagePattern,
} from '@jazb/core/contract/message-patterns';
import { sendPatternToGroup } from '@jazb/core/contract/messages';
import { listNotifications, markNotificationsRead } from '@jazb/core/contract/notifications';
import {
  deleteRequestFlow,
  listRequestFlows,
  updateRequestFlow,
} from '@jazb/core/contract/request-flows';
import * as api from '@jazb/core/contract/requests';
import { createRule } from '@jazb/core/contract/rules';
import { expect, test } from 'vitest';
import {
  jobData,
  messagesTo,
  newCompany,
  newFlow,
  newJob,
  newMember,
  newRequest,
  newResume,
  requestDetails,
} from '../../testing/factories';
import { origin, query, queueIsIdle, services } from '../../testing/server';
import { reopenDueRequests } from './reopen-due-requests';

/** A company with a requester and three people who can review. */
async function newTeam() {
  const senior = await newCompany();
  const requester = await newMember(senior, ['requests.view', 'requests.create']);
  const [ali, bita, cyrus] = await Promise.all(
    [1, 2, 3].map(() => newMember(senior, ['requests.view', 'jobs.create'])),
  );
  const read = (id, client = senior) => client.call(api.getRequest, { id });
  const act = async (client, operation, id, extra = {}) =>
    (await client.attempt(operation, { id, round: (await read(id)).round, ...extra })).code;
  return { senior, requester, ali, bita, cyrus, read, act };
}

async function notificationsOf(client) {
  await queueIsIdle();
  return (await client.call(listNotifications)).data.map(({ text }) => text);
}

test('a request passes each step in turn, and is published once as a job', async () => {
  const { senior, requester, ali, bita, cyrus, read, act } = await newTeam();
  await newFlow(senior, [[ali], [bita]]);
  const { id } = await newRequest(requester);
  const publish = async (client) =>
    (await client.attempt(createJob, { data: jobData, requestId: id })).code;

  expect((await cyrus.attempt(api.getRequest, { id })).code).toBe(403);
  expect(await cyrus.call(api.listRequests)).toMatchObject({ total: 0 });
  expect(await ali.call(api.listRequests, { awaitingMe: true, q: 'حساب' })).toMatchObject({
    total: 1,
    awaitingMeCount: 1,
  });
  expect((await requester.call(api.listRequests, { excludeMine: true })).total).toBe(0);
  expect((await read(id, requester)).actions).toEqual(['edit', 'cancel']);
  for (const early of [requester, bita, senior])
    expect(await act(early, api.confirmRequest, id)).toBe(403);
  expect(await publish(ali)).toBe(403);

  expect(await act(ali, api.confirmRequest, id)).toBe(204);
  expect(
    (await requester.attempt(api.updateRequest, { id, ...requestDetails, headcount: 9 })).code,
  ).toBe(409);
  expect(await act(bita, api.confirmRequest, id, { note: 'موافقم' })).toBe(204);
  expect(await notificationsOf(requester)).toEqual([
    'Your request for “حسابدار” has a new status: Confirmed',
  ]);
  expect(await act(bita, api.rejectRequest, id, { note: 'نه' })).toBe(409);

  expect((await Promise.all([publish(ali), publish(bita)])).sort()).toEqual([200, 409]);
  const { data: jobs } = await senior.call(listJobs);
  expect(jobs).toHaveLength(1);
  expect(await read(id)).toMatchObject({
    status: 'published',
    jobId: jobs[0].id,
    steps: [{ state: 'completed' }, { state: 'completed' }],
    log: [
      { type: 'publish' },
      { type: 'confirm', stepName: 'مرحله 2', note: 'موافقم' },
      { type: 'confirm' },
      { type: 'create' },
    ],
  });
  expect(await act(requester, api.cancelRequest, id)).toBe(409);
});

test('two approvers acting at once advance it once, though both approve the next step too', async () => {
  const { senior, requester, ali, bita, read } = await newTeam();
  await newFlow(senior, [[ali, bita], [ali, bita], [ali]]);
  const { id } = await newRequest(requester);
  const answers = await Promise.all(
    [ali, bita].map((each) => each.attempt(api.confirmRequest, { id, round: 1 })),
  );
  expect(answers.map(({ code }) => code).sort()).toEqual([204, 409]);
  expect(await read(id)).toMatchObject({
    stepIndex: 1,
    log: [{ type: 'confirm' }, { type: 'create' }],
  });
});

test('a step that needs everyone waits for each of them, once', async () => {
  const { senior, requester, ali, bita, cyrus, read, act } = await newTeam();
  await newFlow(senior, [[ali, bita, cyrus]], { step: { type: 'all' } });
  const { id } = await newRequest(requester);
  expect([await act(ali, api.confirmRequest, id), await act(ali, api.confirmRequest, id)]).toEqual([
    204, 403,
  ]);
  expect((await read(id)).status).toBe('waiting');
  await Promise.all([bita, cyrus].map((each) => each.call(api.confirmRequest, { id, round: 1 })));
  expect((await read(id)).status).toBe('confirmed');
});

test('a correction voids a confirmation that was meant for the old text', async () => {
  const { senior, requester, ali } = await newTeam();
  await newFlow(senior, [[ali]]);
  const { id } = await newRequest(requester);
  await requester.call(api.updateRequest, { id, ...requestDetails, headcount: 50 });
  expect((await ali.attempt(api.confirmRequest, { id, round: 1 })).code).toBe(409);
});

test('the department decides the flow and its head, and editing a flow leaves requests under way alone', async () => {
  const { senior, requester, ali, bita, cyrus, read, act } = await newTeam();
  const { id: departmentId } = await senior.call(createDepartment, {
    name: 'مالی',
    headId: ali.userId,
  });
  const flow = await newFlow(senior, [[bita]], {
    isDefault: false,
    departmentIds: [departmentId],
    step: { type: 'departmentHead' },
  });
  await expect(newFlow(senior, [[bita]], { departmentIds: [departmentId] })).rejects.toThrow(
    'already follows',
  );
  await expect(newFlow(senior, [[await newMember(senior, [])]])).rejects.toThrow('may not review');
  const approversOf = async ({ id }) => (await read(id)).steps[0].approvers.map((each) => each.id);
  await expect(newRequest(requester, { departmentId })).rejects.toThrow(
    'only for your own department',
  );
  const request = await newRequest(senior, { departmentId });
  expect([await approversOf(request), await approversOf(await newRequest(requester))]).toEqual([
    [ali.userId],
    [senior.userId],
  ]);

  const saved = (await senior.call(listRequestFlows)).data.find(({ id }) => id === flow.id);
  await senior.call(updateRequestFlow, {
    ...saved,
    steps: [{ ...saved.steps[0], type: 'any', approverIds: [cyrus.userId] }],
  });
  expect(await approversOf(await newRequest(senior, { departmentId }))).toEqual([cyrus.userId]);
  await senior.call(deleteRequestFlow, { id: flow.id });
  expect([
    await act(cyrus, api.confirmRequest, request.id),
    await act(ali, api.confirmRequest, request.id),
  ]).toEqual([403, 204]);
});

test('a postponed request comes back when it is due, and its approver is told by every chosen channel', async () => {
  const { senior, requester, ali, read, act } = await newTeam();
  const step = {
    channels: ['inApp', 'sms', 'email'],
    messagePattern: '{headcount} نفر {title} برای {requester}',
  };
  await expect(newFlow(senior, [[ali]], { step: { messagePattern: '{salary}' } })).rejects.toThrow(
    '{salary} is not a variable',
  );
  await newFlow(senior, [[ali]], { step });
  const { id } = await newRequest(requester, { title: '{step}' });
  const text = `۲ نفر {step} برای همکار فرهمندی\n${origin}/recruitment-requests/show?requestId=${id}`;
  expect([await messagesTo(ali.mobile), await messagesTo(ali.email)]).toMatchObject([
    [{ text }],
    [{ text }],
  ]);

  expect(await act(ali, api.postponeRequest, id, { until: tehranToday() })).toBe(422);
  await act(ali, api.postponeRequest, id, { until: addDays(tehranToday(), 1) });
  expect(await act(ali, api.confirmRequest, id)).toBe(409);
  await reopenDueRequests.run(services);
  expect((await read(id)).status).toBe('postponed');

  await query`update requests set postponed_until = postponed_until - 1 where id = ${id}`;
  await Promise.all([reopenDueRequests.run(services), reopenDueRequests.run(services)]);
  expect(await read(id)).toMatchObject({
    status: 'waiting',
    postponedUntil: null,
    log: [{ type: 'reopen', actorName: null }, { type: 'postpone' }, {}],
  });
  expect(await notificationsOf(ali)).toHaveLength(2);
  await ali.call(markNotificationsRead);
  expect((await ali.call(listNotifications)).unreadCount).toBe(0);
});

test("a step's message pattern is copied into each new request, and reaches no candidate", async () => {
  const { senior, requester, ali, bita, act } = await newTeam();
  const pattern = { name: 'بودجه', type: 'request', channel: 'sms', text: 'بودجه {title}' };
  const errorsOf = async (operation, input) => (await senior.attempt(operation, input)).errors;
  expect(await errorsOf(createMessagePattern, { ...pattern, text: '{firstName}' })).toHaveProperty(
    'text',
  );
  const [forCandidates] = (await senior.call(listMessagePatterns)).data;
  await expect(newFlow(senior, [[ali]], { step: { patternId: forCandidates.id } })).rejects.toThrow(
    'Choose a recruitment request pattern',
  );
  const { id: patternId } = await senior.call(createMessagePattern, pattern);
  await newFlow(senior, [[ali], [bita]], { step: { patternId } });
  const newest = async (member) => (await notificationsOf(member))[0];

  const underWay = await newRequest(requester);
  expect(await newest(ali)).toBe('بودجه حسابدار');
  await senior.call(updateMessagePattern, { ...pattern, id: patternId, text: 'تازه {title}' });
  await act(ali, api.confirmRequest, underWay.id);
  expect(await newest(bita)).toBe('بودجه حسابدار');
  await newRequest(requester);
  expect(await newest(ali)).toBe('تازه حسابدار');

  const job = await newJob(senior);
  const resumeIds = [(await newResume(senior, job)).id];
  await expect(senior.call(sendPatternToGroup, { patternId, resumeIds })).rejects.toThrow(
    'for colleagues',
  );
  const rule = {
    jobId: job.id,
    name: 'خبر',
    trigger: 'arrives',
    actions: { message: { patternId } },
  };
  await expect(senior.call(createRule, rule)).rejects.toThrow('for colleagues');
  expect(await errorsOf(updateMessagePattern, { ...pattern, id: forCandidates.id })).toHaveProperty(
    'type',
  );

  await senior.call(deleteMessagePattern, { id: patternId });
  expect((await senior.call(listRequestFlows)).data.at(-1).steps[0].patternId).toBeNull();
  await newRequest(requester);
  expect(await newest(ali)).toContain('is waiting for your review');
});

test('a stand-in decides for an approver on leave, on the record, until the leave ends', async () => {
  const { senior, requester, ali, bita, cyrus, read, act } = await newTeam();
  await newFlow(senior, [[ali]]);
  await ali.call(setStandIn, { standIn: { userId: bita.userId, until: tehranToday() } });
  await bita.call(setStandIn, { standIn: { userId: cyrus.userId, until: tehranToday() } });
  const [first, second] = [await newRequest(requester), await newRequest(requester)];

  expect(await notificationsOf(bita)).toHaveLength(2);
  expect(await act(cyrus, api.confirmRequest, first.id)).toBe(403);
  expect(await act(bita, api.rejectRequest, first.id, { note: 'بودجه نداریم' })).toBe(204);
  expect(await read(first.id)).toMatchObject({
    steps: [{ state: 'rejected' }],
    log: [{ onBehalfOfNames: ['همکار فرهمندی'] }, {}],
  });

  await query`update users set stand_in_until = stand_in_until - 1 where id = ${ali.userId}`;
  expect(await act(bita, api.confirmRequest, second.id)).toBe(403);
});

test("a stand-in's confirmation bears their name, and never counts on their own request", async () => {
  const { senior, requester, ali, read, act } = await newTeam();
  await newFlow(senior, [[ali]]);
  await ali.call(setStandIn, { standIn: { userId: requester.userId, until: tehranToday() } });
  const [own, other] = [await newRequest(requester), await newRequest(senior)];

  expect((await requester.call(api.listRequests, { awaitingMe: true })).data).toMatchObject([
    { id: other.id },
  ]);
  expect([
    await act(requester, api.confirmRequest, own.id),
    await act(requester, api.confirmRequest, other.id),
  ]).toEqual([403, 204]);
  expect((await read(other.id)).steps[0].approvers).toMatchObject([
    { id: ali.userId, confirmedByName: 'همکار فرهمندی' },
  ]);
});

test('an approver can only send back; skipping ahead is a senior override, with a reason, on the record', async () => {
  const { senior, requester, ali, bita, read, act } = await newTeam();
  await newFlow(senior, [[ali], [bita], [ali]]);
  const { id } = await newRequest(requester);
  await act(ali, api.confirmRequest, id);
  const override = { override: true, note: 'فوری است' };

  expect(await act(bita, api.changeRequestStep, id, { stepIndex: 2 })).toBe(403);
  expect(await act(bita, api.changeRequestStep, id, { stepIndex: 2, ...override })).toBe(403);
  expect(await act(bita, api.changeRequestStep, id, { stepIndex: 0 })).toBe(204);
  expect((await read(id)).steps[0]).toMatchObject({
    state: 'active',
    approvers: [{ hasConfirmed: false }],
  });

  expect(await read(id)).toMatchObject({
    actions: [],
    overrideActions: ['confirm', 'reject', 'postpone', 'changeStep', 'cancel'],
  });
  expect(await act(senior, api.confirmRequest, id, { override: true })).toBe(422);
  await act(senior, api.changeRequestStep, id, { stepIndex: 2, ...override });
  await act(senior, api.confirmRequest, id, override);
  const { status, log, steps } = await read(id);
  expect(steps.map(({ state }) => state)).toEqual(['overridden', 'overridden', 'overridden']);
  expect([status, log[0]]).toMatchObject(['confirmed', { isOverride: true, note: 'فوری است' }]);
  expect([
    await act(ali, api.cancelRequest, id),
    await act(requester, api.cancelRequest, id),
  ]).toEqual([403, 204]);
});
