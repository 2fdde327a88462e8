// Against the Dovecot that `npm run test:services` starts.
import * as api from '@jazb/core/contract/job-boards';
import { listNotifications } from '@jazb/core/contract/notifications';
import { ImapFlow } from 'imapflow';
import { describe, expect, onTestFinished, test } from 'vitest';
import { newCompany, newJob, newPerson } from '../../testing/factories';
import {
  accountFields,
  applicationOf,
  compose,
  inboxOf,
  newAccount,
  newAd,
  resumesIn,
} from '../../testing/job-boards';
import { logLines, query, queueIsIdle, services, useSettings } from '../../testing/server';
import { fetchAllMail, fetchMail } from './accounts/fetch-mail';

const { tlsPort, starttlsPort, password } = JSON.parse(process.env.TEST_IMAP ?? '{}');

async function scene() {
  useSettings({ WEBHOOK_ALLOWED_NETWORKS: '127.0.0.1/32' });
  const senior = await newCompany();
  const { email: login } = newPerson();
  const auth = { user: login, pass: password };
  const owner = new ImapFlow({
    host: '127.0.0.1',
    servername: 'localhost',
    port: tlsPort,
    secure: true,
    auth,
    logger: false,
  });
  await owner.connect();
  await owner.mailboxCreate('استخدام');
  onTestFinished(async () => {
    await query`update job_board_accounts set is_reading = false where login = ${login}`;
    await owner.logout();
  });

  const job = await newJob(senior);
  const account = await newAccount(senior);
  await newAd(senior, account, { job });
  const { id } = account;
  const mailbox = {
    ...accountFields,
    isReading: true,
    host: 'localhost',
    port: tlsPort,
    login,
    password,
    folder: 'استخدام',
  };
  const settled = async () => {
    await queueIsIdle();
    return (await senior.call(api.listJobBoardAccounts)).data[0].account;
  };
  return {
    senior,
    job,
    account,
    owner,
    put: async (mail, date) => owner.append('استخدام', await mail, [], date),
    save: (extra) =>
      senior.call(api.updateJobBoardAccount, { id, ...mailbox, ...extra }).then(settled),
    poll: () => fetchAllMail.run(services).then(settled),
    fetchNow: () => senior.call(api.checkJobBoardAccount, { id }).then(settled),
  };
}

describe.runIf(tlsPort)('a real mailbox', () => {
  test.each([
    ['tls', tlsPort],
    ['starttls', starttlsPort],
  ])('is read over %s, and left as it was', async (encryption, port) => {
    const { senior, job, owner, put, save, fetchNow } = await scene();
    expect(await save({ encryption, port })).toMatchObject({ status: 'active', fault: null });
    const person = newPerson();
    await put(applicationOf(newPerson()), new Date(Date.now() - 40 * 86_400_000));
    await put(applicationOf(newPerson(), { from: 'friend@example.com' }));
    await put(applicationOf(person));
    await fetchNow();
    expect(await resumesIn(senior, job)).toMatchObject([{ mobile: person.mobile }]);
    expect(await inboxOf(senior)).toEqual([]);
    const status = await owner.status('استخدام', { messages: true, unseen: true, recent: true });
    expect(status).toMatchObject({ messages: 3, unseen: 3, recent: 3 });

    await save({ encryption, port, readFrom: '2020-01-01' });
    expect(await resumesIn(senior, job)).toHaveLength(2);
  });

  test('gives each mail once: to two workers, and after it is numbered afresh', async () => {
    const { senior, account, owner, put, save, poll } = await scene();
    await save();
    const mails = [1, 2, 3].map(() => applicationOf(newPerson(), { text: '' }));
    const cursor = async () =>
      (
        await query`select uid_validity, last_uid::int from job_board_accounts where id = ${account.id}`
      )[0];
    await put(mails[0]);
    await put(mails[1]);
    await Promise.all([fetchMail.run(services, account), fetchMail.run(services, account)]);
    await poll();
    const before = await cursor();
    expect(before.last_uid).toBe(2);
    expect(await inboxOf(senior)).toHaveLength(2);

    await owner.mailboxDelete('استخدام');
    await owner.mailboxCreate('استخدام');
    for (const mail of mails.toReversed()) await put(mail);
    await poll();
    expect((await cursor()).uid_validity).not.toBe(before.uid_validity);
    expect(await inboxOf(senior)).toHaveLength(3);
  });

  test('is read in turns, past a mail that is too large and one that is broken', async () => {
    const { senior, job, put, save } = await scene();
    const heading = 'From: a@board.example\r\nSubject: CV\r\n';
    await put(`${heading}\r\n${`${'x'.repeat(998)}\r\n`.repeat(32_000)}`);
    await put(
      `${heading}Content-Type: multipart/mixed; boundary=x\r\n\r\n${'--x\r\n\r\na\r\n'.repeat(300)}`,
    );
    for (let n = 0; n < 26; n++) await put(compose({ subject: `خبرنامه ${n}` }));
    await put(applicationOf(newPerson()));
    await save();
    expect(await resumesIn(senior, job)).toHaveLength(1);
    expect((await inboxOf(senior)).map(({ reason }) => reason)).toEqual(['unreadable', 'tooLarge']);
  });

  test('is left alone after a wrong password, until it is put right', async () => {
    const { senior, job, account, put, save, poll } = await scene();
    await put(applicationOf(newPerson()));
    expect(await save({ password: 'a-wrong-one' })).toMatchObject({
      status: 'invalidCredentials',
      fault: 'loginRefused',
    });
    expect((await senior.call(listNotifications)).data).toMatchObject([
      { url: '/setting/job-boards' },
    ]);
    expect(logLines.join()).not.toContain('a-wrong-one');
    // Another attempt would write the fault again.
    await query`update job_board_accounts set fault = null where id = ${account.id}`;
    expect(await poll()).toMatchObject({ status: 'invalidCredentials', fault: null });

    expect(await save()).toMatchObject({ status: 'active' });
    expect(await resumesIn(senior, job)).toHaveLength(1);
  });

  test("is refused when the certificate is another name's, and says when the folder is missing", async () => {
    const { save } = await scene();
    const bad = { status: 'pending', fault: 'badCertificate' };
    expect(await save({ host: '127.0.0.1' })).toMatchObject(bad);
    expect(
      await save({ host: '127.0.0.1', encryption: 'starttls', port: starttlsPort }),
    ).toMatchObject(bad);
    expect(await save({ folder: 'Nowhere' })).toMatchObject({
      status: 'pending',
      fault: 'noFolder',
    });
  });
});
