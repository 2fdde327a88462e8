import { grantableRights } from '@jazb/core/access';
import { sendMessages, setReplyAddress } from '@jazb/core/contract/messages';
import { expect, test } from 'vitest';
import {
  apply,
  newCompany,
  newJob,
  newMember,
  newPerson,
  newResume,
  newResumes,
  picking,
} from '../../testing/factories';
import { useMailServer } from '../../testing/mail-server';
import {
  productionSettings,
  query,
  queueIsIdle,
  services,
  useSettings,
} from '../../testing/server';
import { acknowledgeApplication } from './acknowledge-application';

async function statusOf({ email }) {
  await queueIsIdle();
  return query`select status, failure from messages where recipient = ${email}`;
}

test("mail goes out once over SMTP, with users' text kept as text", async () => {
  const mailServer = await useMailServer();
  const senior = await newCompany({ name: 'آبان"\r\nBcc: x@example.com' });
  const person = newPerson();
  const resume = await newResume(
    senior,
    await newJob(senior, { data: { title: '<b>فروش</b>' } }),
    person,
  );
  await queueIsIdle();
  await acknowledgeApplication.run(services, {
    companyId: senior.companyId,
    resumeId: resume.id,
    locale: 'fa',
  });

  expect(await statusOf(person)).toEqual([{ status: 'sent', failure: null }]);
  expect(mailServer.received).toHaveLength(1);
  const [mail] = mailServer.received;
  expect(mail.from.value).toMatchObject([
    { address: 'jobs@example.com', name: expect.stringContaining('آبان') },
  ]);
  expect([mail.to.text, mail.bcc]).toEqual([person.email, undefined]);
  expect(mail.text).toContain('<b>فروش</b>');
  expect(mail.html).not.toContain('<b>');
});

test('applying works while mail is down, and the mail follows when it is back', async () => {
  const mailServer = await useMailServer();
  const job = await newJob(await newCompany());
  const person = newPerson();
  mailServer.refuseWith = 451;
  expect((await apply(job, person)).code).toBe(200);
  expect(await statusOf(person)).toEqual([{ status: 'queued', failure: null }]);

  mailServer.refuseWith = 0;
  await query`update pgboss.job set start_after = now() where state = 'retry'`;
  expect(await statusOf(person)).toEqual([{ status: 'sent', failure: null }]);
});

test('a message that cannot be sent is marked failed, with why', async () => {
  const mailServer = await useMailServer();
  const job = await newJob(await newCompany());
  const [unknown, unsendable] = [newPerson(), newPerson()];
  mailServer.refuseWith = 550;
  await apply(job, unknown);
  expect(await statusOf(unknown)).toEqual([{ status: 'failed', failure: 'badRecipient' }]);

  useSettings(productionSettings);
  await apply(job, unsendable);
  expect(await statusOf(unsendable)).toEqual([{ status: 'failed', failure: 'notSetUp' }]);
});

test('answers go to the sender or to the address that the company chose, and links are live', async () => {
  const mailServer = await useMailServer();
  const senior = await newCompany();
  const member = await newMember(senior, grantableRights);
  const ids = await newResumes(senior, await newJob(senior), [{}]);
  const text = 'پیگیری: {statusLink}. <a href="x">';
  async function send() {
    await member.call(sendMessages, { ...picking(...ids), wording: { channel: 'email', text } });
    await queueIsIdle();
  }
  await send();
  await senior.call(setReplyAddress, { replyTo: 'hr@example.com' });
  await send();

  expect(mailServer.received.map(({ replyTo }) => replyTo.text)).toEqual([
    member.email,
    'hr@example.com',
  ]);
  expect(mailServer.received[0].html.match(/<a [^>]*>/g)).toEqual([
    expect.stringMatching(/href="http:.*\/s\/[\w-]{22}">$/),
  ]);
});
