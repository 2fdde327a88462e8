import { requestPasswordReset } from '@jazb/core/contract/auth';
import { createGuestLink } from '@jazb/core/contract/guests';
import {
  getMessaging,
  listMessages,
  resendMessage,
  sendMessages,
} from '@jazb/core/contract/messages';
import { listNotifications } from '@jazb/core/contract/notifications';
import { describe, expect, test } from 'vitest';
import {
  messagesTo,
  newCompany,
  newJob,
  newPerson,
  newResumes,
  picking,
} from '../../testing/factories';
import { anyone, logLines, query, queueIsIdle, services } from '../../testing/server';
import { gatewayKey, useGateway } from '../../testing/sms-gateways';
import { checkDeliveries } from './check-deliveries';
import { deliverMessage } from './deliver-message';

const [startingCredit, partPrice] = [1_000_000, 2000];

async function scene(text = 'سلام & خوش آمدید = ۱+۱') {
  const senior = await newCompany();
  const person = newPerson();
  const [id] = await newResumes(senior, await newJob(senior), [person]);
  async function list() {
    await queueIsIdle();
    return (await senior.call(listMessages, { resumeId: id })).data.reverse();
  }
  return {
    ...{ senior, person, id, text, list },
    send: () => senior.call(sendMessages, { ...picking(id), wording: { channel: 'sms', text } }),
    spent: async () => startingCredit - (await senior.call(getMessaging)).wallet.balance,
  };
}

async function retryNow() {
  await queueIsIdle();
  await query`update pgboss.job set start_after = now() where state = 'retry' and name = 'messages'`;
}

async function askForReports() {
  await queueIsIdle();
  await query`update messages set check_at = now() - interval '1 second' where check_at is not null`;
  await checkDeliveries.run(services);
}

describe.each([
  {
    provider: 'kavenegar',
    delivered: 10,
    blocked: 14,
    waiting: 4,
    busy: 409,
    noCredit: 418,
    badNumber: 411,
  },
  {
    provider: 'smsir',
    delivered: 1,
    blocked: 7,
    waiting: 3,
    busy: 20,
    noCredit: 102,
    badNumber: 104,
  },
])('$provider', ({ provider, ...codes }) => {
  test('an SMS is sent, charged once, and followed until it is delivered', async () => {
    const gateway = await useGateway(provider);
    const { senior, person, text, send, list, spent } = await scene();
    await send();
    const [message] = await list();
    expect(message).toMatchObject({ status: 'sent', cost: partPrice });
    // As after a crash between the task's work and its completion.
    await deliverMessage.run(services, { id: message.id, companyId: senior.companyId }, {});
    expect(gateway.sent).toMatchObject([{ to: person.mobile, text, sender: '30001234' }]);

    gateway.sent[0].report = codes.waiting;
    await askForReports();
    expect(await list()).toMatchObject([{ status: 'sent' }]);
    gateway.sent[0].report = codes.delivered;
    await askForReports();
    expect(await list()).toMatchObject([{ status: 'delivered' }]);
    expect(await spent()).toBe(partPrice);
  });

  test('a blocked SMS is refunded, mailed instead, and offers its link', async () => {
    const gateway = await useGateway(provider);
    const { senior, person, send, list, spent } = await scene('پیگیری: {statusLink}');
    await send();
    await queueIsIdle();
    gateway.sent[0].report = codes.blocked;
    await askForReports();
    await askForReports();

    const link = gateway.sent[0].text.split(' ')[1];
    expect(await list()).toMatchObject([
      { channel: 'sms', status: 'failed', failure: 'blocked', link },
      { channel: 'email', status: 'sent', isFallback: true, link: null },
    ]);
    expect(await messagesTo(person.email)).toMatchObject([{ text: `پیگیری: ${link}` }]);
    expect(await spent()).toBe(0);
    expect((await senior.call(listNotifications)).data).toMatchObject([
      { text: expect.stringContaining('blocks advertising lines') },
    ]);
  });

  test('a busy or broken gateway is tried again', async () => {
    const gateway = await useGateway(provider);
    const { send, list, spent } = await scene();
    gateway.refuseWith = codes.busy;
    await send();
    expect(await list()).toMatchObject([{ status: 'queued' }]);
    Object.assign(gateway, { refuseWith: 0, isBroken: true });
    await retryNow();
    expect(await list()).toMatchObject([{ status: 'queued' }]);
    gateway.isBroken = false;
    await retryNow();
    expect(await list()).toMatchObject([{ status: 'sent' }]);
    expect([gateway.sent.length, await spent()]).toEqual([1, partPrice]);
  });

  test('a refusal names its cause, costs nothing, and can be sent again once', async () => {
    const gateway = await useGateway(provider);
    const { senior, send, list, spent } = await scene();
    for (const status of [codes.noCredit, codes.badNumber]) {
      gateway.refuseWith = status;
      await send();
      await queueIsIdle();
    }
    const failed = (await list()).filter(({ channel }) => channel === 'sms');
    expect(failed.map(({ failure }) => failure)).toEqual(['providerAccount', 'badRecipient']);
    expect(await spent()).toBe(0);

    gateway.refuseWith = 0;
    const [{ id }] = failed;
    const answers = await Promise.all([1, 2].map(() => senior.attempt(resendMessage, { id })));
    expect(answers.map(({ code }) => code).sort()).toEqual([204, 409]);
    await queueIsIdle();
    expect([gateway.sent.length, await spent()]).toEqual([1, partPrice]);
  });

  test('a gateway that never answers is given up on, with a refund and no key in the log', async () => {
    const gateway = await useGateway(provider);
    const { senior, send, list, spent } = await scene();
    gateway.giveUpAfter(100);
    gateway.isSilent = true;
    await send();
    const [{ id, status }] = await list();
    expect(status).toBe('queued');
    await deliverMessage.run(services, { id, companyId: senior.companyId }, { isLast: true });
    expect((await list())[0]).toMatchObject({ status: 'failed', failure: 'unreachable' });
    expect(await spent()).toBe(0);
    expect(logLines.join()).toContain('TimeoutError');
    expect(logLines.join()).not.toContain(gatewayKey);
  });

  test('a wrong key needs the administrator', async () => {
    await useGateway(provider, { SMS_API_KEY: 'wrong' });
    const { send, list } = await scene();
    await send();
    expect((await list())[0]).toMatchObject({ failure: 'providerAccount' });
  });
});

test('Kavenegar sends once, though its first answer was lost', async () => {
  const gateway = await useGateway('kavenegar');
  const { send, list, spent } = await scene();
  gateway.giveUpAfter(300);
  gateway.isSilent = true;
  await send();
  await expect.poll(() => gateway.sent).toHaveLength(1);
  await queueIsIdle();
  gateway.giveUpAfter(20_000);
  gateway.isSilent = false;
  await retryNow();
  expect(await list()).toMatchObject([{ status: 'sent' }]);
  expect([gateway.sent.length, await spent()]).toEqual([1, partPrice]);
});

test("a guest's link that the line may not carry is offered to copy", async () => {
  const gateway = await useGateway('kavenegar');
  const { senior, id, list, spent } = await scene();
  gateway.refuseWith = 420;
  const { url } = await senior.call(createGuestLink, {
    id,
    username: newPerson().mobile,
    duration: 1,
  });
  expect(await list()).toMatchObject([
    { isToGuest: true, failure: 'linksForbidden', link: url, canResend: false },
  ]);
  expect(await spent()).toBe(0);
});

test('a reset link overtakes a bulk send, and no company pays for it', async () => {
  const gateway = await useGateway('kavenegar');
  const owner = newPerson();
  const senior = await newCompany(owner);
  const ids = await newResumes(senior, await newJob(senior), Array(8).fill({}));
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  gateway.holds = (body) => body.includes('bulk') && released;
  await senior.call(sendMessages, {
    ...picking(...ids),
    wording: { channel: 'sms', text: 'bulk' },
  });
  await anyone.call(requestPasswordReset, { username: owner.mobile });

  await expect.poll(() => gateway.sent).toMatchObject([{ to: owner.mobile }]);
  release();
  await queueIsIdle();
  expect(gateway.sent).toHaveLength(9);
  expect((await senior.call(getMessaging)).wallet.balance).toBe(startingCredit - 8 * partPrice);
});

test("the demo company's made-up numbers never reach a gateway", async () => {
  const gateway = await useGateway('kavenegar');
  const { senior, person, send } = await scene();
  await query`update companies set is_demo = true where id = ${senior.companyId}`;
  await send();
  const outbox = await messagesTo(person.mobile);
  await query`update companies set is_demo = false where id = ${senior.companyId}`;
  expect([outbox.length, gateway.sent.length]).toEqual([1, 0]);
});
