import { createHmac } from 'node:crypto';
import { listNotifications } from '@jazb/core/contract/notifications';
import { moveResume } from '@jazb/core/contract/pipeline';
import { eraseCandidate } from '@jazb/core/contract/privacy';
import {
  createWebhook,
  listDeliveries,
  listWebhooks,
  pingWebhook,
  resendDelivery,
  rotateWebhookSecret,
} from '@jazb/core/contract/webhooks';
import { expect, test } from 'vitest';
import { postToReceiver } from '../../providers/webhook-receiver';
import {
  newCompany,
  newJob,
  newMember,
  newPerson,
  newRequest,
  newResume,
  rejection,
} from '../../testing/factories';
import { newInterview } from '../../testing/interviews';
import { useReceiver } from '../../testing/receiver';
import { query, queueIsIdle, services } from '../../testing/server';
import { announcers } from './announce-events';

async function scene(events = ['resume.received'], urlOf = (url) => url) {
  const receiver = await useReceiver();
  const senior = await newCompany();
  const job = await newJob(senior);
  const { id } = await senior.call(createWebhook, {
    url: urlOf(receiver.url),
    events,
    isEnabled: true,
  });
  async function log() {
    await queueIsIdle();
    return (await senior.call(listDeliveries, { id })).data;
  }
  async function retryNow() {
    await queueIsIdle();
    await query`update pgboss.job set start_after = now()
      where name = 'webhooks' and data -> 'payload' ->> 'companyId' = ${String(senior.companyId)}`;
  }
  const webhook = async () => (await senior.call(listWebhooks)).data[0];
  return { receiver, senior, job, id, log, retryNow, webhook };
}

/** Worked out from the standard, and not with the library that signs. */
function signatureOf(secret, { headers, body }) {
  const signed = `${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`;
  const key = Buffer.from(secret.replace('whsec_', ''), 'base64');
  return `v1,${createHmac('sha256', key).update(signed).digest('base64')}`;
}

test('chosen events arrive signed and once, from this company alone', async () => {
  const events = ['resume.received', 'resume.hired', 'resume.rejected', 'request.changed'];
  const { receiver, senior, job, log, webhook } = await scene(events);
  const person = newPerson();
  const { id, candidateId } = await newResume(senior, job, person);
  const stranger = await newCompany();
  await newResume(stranger, await newJob(stranger));
  for (const move of [
    { newStepId: job.steps[1].id },
    { newStepId: job.steps.at(-1).id },
    await rejection(senior),
  ]) {
    await queueIsIdle();
    await senior.call(moveResume, { id, ...move });
  }
  await announcers[0].run(services, { companyId: senior.companyId, resumeId: id });
  await queueIsIdle();
  await newRequest(senior);

  expect((await log()).map(({ status }) => status)).toEqual(Array(4).fill('succeeded'));
  expect(receiver.calls).toMatchObject([
    {
      type: events[0],
      data: { resume: { id, ...person, job: { id: job.id }, step: { kind: 'new' } } },
    },
    { type: events[1], data: { from: { id: job.steps[1].id }, to: { kind: 'hired' } } },
    { type: events[2], data: { to: { id: 1, kind: 'archive' }, resume: { rejectReasons: [{}] } } },
    { type: events[3], data: { request: { title: 'حسابدار' } } },
  ]);
  const { secret } = await webhook();
  for (const call of receiver.calls)
    expect(call.headers['webhook-signature']).toBe(signatureOf(secret, call));

  await senior.call(eraseCandidate, { id: candidateId });
  expect(await log()).toMatchObject([{ type: 'request.changed' }]);
});

test('a failure is retried under one id until the attempts run out, and can then be resent', async () => {
  const { receiver, senior, job, log, retryNow, webhook } = await scene();
  receiver.status = 500;
  await newResume(senior, job);
  expect(await log()).toMatchObject([
    {
      status: 'pending',
      attempts: 1,
      httpStatus: 500,
      fault: 'refused',
      nextAttemptAt: expect.any(String),
    },
  ]);
  // A resend takes the place of the retry that was waiting.
  await senior.call(resendDelivery, { id: (await log())[0].id });
  for (let retry = 0; retry < 7; retry++) await retryNow();
  const [failed] = await log();
  expect(failed).toMatchObject({ status: 'failed', attempts: 9, nextAttemptAt: null });
  expect((await webhook()).isFailing).toBe(true);
  expect((await senior.call(listNotifications)).data).toMatchObject([
    { text: expect.stringContaining('could not be delivered') },
  ]);

  receiver.status = 200;
  await senior.call(resendDelivery, { id: failed.id });
  expect(await log()).toMatchObject([{ status: 'succeeded', fault: null }]);
  await retryNow();
  await queueIsIdle();
  expect(receiver.calls).toHaveLength(10);
  expect(new Set(receiver.calls.map(({ headers }) => headers['webhook-id'])).size).toBe(1);
});

test('a redirect is not followed, and 410 switches the webhook off', async () => {
  const { receiver, senior, job, id, log, webhook } = await scene();
  Object.assign(receiver, { status: 307, headers: { location: '/elsewhere' } });
  await senior.call(pingWebhook, { id });
  expect(await log()).toMatchObject([{ type: 'ping', status: 'failed', fault: 'redirected' }]);

  receiver.status = 410;
  await newResume(senior, job);
  await queueIsIdle();
  await newResume(senior, job);
  expect((await log()).map(({ httpStatus }) => httpStatus)).toEqual([410, 307]);
  expect(receiver.calls.map(({ path }) => path)).toEqual(['/hook', '/hook']);
  expect((await webhook()).isEnabled).toBe(false);
  expect((await senior.attempt(pingWebhook, { id })).code).toBe(409);
});

test('a name is judged by what it resolves to, and an address when it is saved', async () => {
  const { receiver, senior, id, log } = await scene([], (url) =>
    url.replace('127.0.0.1', 'localhost'),
  );
  await senior.call(pingWebhook, { id });
  expect(await log()).toMatchObject([{ status: 'succeeded' }]);

  services.settings.webhookNetworks = [];
  await senior.call(pingWebhook, { id });
  expect((await log())[0]).toMatchObject({ status: 'failed', fault: 'privateAddress' });
  expect(receiver.calls).toHaveLength(1);

  const errorFor = async (url) =>
    (await senior.attempt(createWebhook, { url, events: [], isEnabled: true })).errors.url;
  expect(await errorFor(receiver.url)).toContain('private network');
  expect(await errorFor(receiver.url.replace('http://', ''))).toContain('http');
});

test('a receiver that never answers is given up on', async () => {
  const receiver = await useReceiver();
  receiver.status = 0;
  const call = { url: receiver.url, headers: {}, body: '{}', allowedNetworks: ['127.0.0.1/32'] };
  expect(await postToReceiver({ ...call, timeoutMs: 100 })).toEqual({
    httpStatus: null,
    fault: 'timedOut',
  });
});

test('a replaced secret goes on signing for a day', async () => {
  const { receiver, senior, id, webhook } = await scene([]);
  const { secret: old } = await webhook();
  await senior.call(rotateWebhookSecret, { id });
  await senior.call(pingWebhook, { id });
  await queueIsIdle();
  await query`update webhooks set rotated_at = now() - interval '25 hours' where id = ${id}`;
  await senior.call(pingWebhook, { id });
  await queueIsIdle();

  const [{ secret }, [during, after]] = [await webhook(), receiver.calls];
  expect(during.headers['webhook-signature']).toBe(
    `${signatureOf(secret, during)} ${signatureOf(old, during)}`,
  );
  expect(after.headers['webhook-signature']).toBe(signatureOf(secret, after));
});

test("someone who cannot see every job's resumes cannot have them sent out", async () => {
  const { receiver, senior, id } = await scene();
  const member = await newMember(senior, ['api.manage', 'jobs.view', 'resumes.view']);
  const input = { id, url: `${receiver.url}2`, events: [], isEnabled: true };
  for (const operation of [listWebhooks, createWebhook, listDeliveries]) {
    expect((await member.attempt(operation, input)).code).toBe(403);
  }
});

test("an erased candidate's interview is announced as cancelled, with nothing of theirs", async () => {
  const { receiver, senior, job, log } = await scene(['interview.cancelled']);
  const resume = await newResume(senior, job);
  const { id } = await newInterview(senior, resume.id);
  await senior.call(eraseCandidate, { id: resume.candidateId });

  expect(await log()).toMatchObject([{ type: 'interview.cancelled', status: 'succeeded' }]);
  const [{ data }] = receiver.calls;
  expect(data.resume).toEqual({
    id: resume.id,
    job: { id: job.id, title: expect.any(String) },
    isErased: true,
  });
  expect(data.interview).toMatchObject({ id, status: 'cancelled', sequence: 1, place: null });
});
