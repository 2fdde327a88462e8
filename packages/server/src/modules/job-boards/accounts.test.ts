import { once } from 'node:events';
import { createServer } from 'node:net';
import * as api from '@jazb/core/contract/job-boards';
import { listNotifications } from '@jazb/core/contract/notifications';
import { expect, onTestFinished, test } from 'vitest';
import { seal, unseal } from '../../platform/secrets';
import { newCompany, newMember, newPerson } from '../../testing/factories';
import {
  accountFields,
  applicationOf,
  deliver,
  inboxOf,
  newAccount,
} from '../../testing/job-boards';
import { logLines, query, queueIsIdle, useSettings } from '../../testing/server';

const password = ' top secret ۱۲۳ ';
const allowLoopback = { WEBHOOK_ALLOWED_NETWORKS: '127.0.0.1/32' };

/** Speaks just enough IMAP, with no encryption, and notes all that it hears. */
async function plainServer({ hangsUp = false } = {}) {
  const heard = [];
  const server = createServer((socket) => {
    heard.push('connected');
    socket.on('error', () => {});
    if (hangsUp) return socket.destroy();
    socket.write('* OK [CAPABILITY IMAP4rev1 AUTH=PLAIN] ready\r\n');
    socket.on('data', (data) => {
      heard.push(String(data));
      socket.write(`${String(data).split(' ')[0]} OK done\r\n`);
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(async () => {
    await query`update job_board_accounts set is_reading = false where port = ${mailbox.port}`;
    server.close();
  });
  const { port } = server.address();
  const mailbox = {
    ...accountFields,
    isReading: true,
    host: 'localhost',
    port,
    login: 'jobs',
    password,
  };
  return { heard, mailbox };
}

async function accountOf(member) {
  await queueIsIdle();
  return (await member.call(api.listJobBoardAccounts)).data[0].account;
}

const noticesOf = async (member) =>
  (await member.call(listNotifications)).data.map(({ text }) => text);

test('a company has one account on each of the three boards', async () => {
  const senior = await newCompany();
  const { companyId } = senior;
  const boards = (await senior.call(api.listJobBoardAccounts)).data;
  expect(boards.map(({ id, domain, account }) => [id, domain, account])).toEqual([
    [1, 'jobinja.ir', null],
    [3, 'jobvision.ir', null],
    [4, 'irantalent.com', null],
  ]);

  const { id } = await newAccount(senior, { jobBoardId: 3, senders: [] });
  expect((await senior.call(api.listCompanyJobBoards, { companyId })).jobBoards).toMatchObject([
    { id: 3, name: 'جاب‌ویژن', username: 'aban', accountId: id, status: 'pending' },
  ]);
  const { account } = (await senior.call(api.listJobBoardAccounts)).data[1];
  expect(account).toMatchObject({ senders: ['jobvision.ir'], port: 993, folder: 'INBOX' });
  const add = (extra) => senior.attempt(api.createJobBoardAccount, { ...accountFields, ...extra });
  expect((await add({ jobBoardId: 3 })).code).toBe(409);
  expect((await add({ jobBoardId: 2 })).code).toBe(404);
  expect((await add({ jobBoardId: 1, senders: ['ir'] })).errors).toHaveProperty(['senders.0']);
  expect((await add({ jobBoardId: 1, host: 'imap://x/y' })).errors).toHaveProperty('host');
  const incomplete = await add({ jobBoardId: 1, isReading: true });
  expect(Object.keys(incomplete.errors)).toEqual(['host', 'login', 'password']);
  expect((await senior.attempt(api.checkJobBoardAccount, { id })).code).toBe(409);
});

test('the password is never shown or stored as typed, and does not follow a change of server', async () => {
  const senior = await newCompany();
  const [{ mailbox }, other] = [await plainServer(), await plainServer()];
  const { id } = await newAccount(senior, mailbox);
  const stored = await query`select * from job_board_accounts where id = ${id}`;
  const shown = await accountOf(senior);
  expect(shown.hasPassword).toBe(true);
  expect(JSON.stringify([stored, shown, logLines])).not.toContain('top secret');
  expect(JSON.stringify(shown)).not.toContain(stored[0].sealed_password);

  const save = (extra) =>
    senior.attempt(api.updateJobBoardAccount, { id, ...mailbox, password: null, ...extra });
  expect((await save({ folder: 'Jobs' })).code).toBe(204);
  for (const change of [{ host: 'mail.localhost' }, { port: other.mailbox.port }]) {
    expect((await save(change)).errors.password).toContain('enter the password again');
  }
  // Nor by way of switching it off first.
  await save({ port: other.mailbox.port, isReading: false });
  expect((await save({ port: other.mailbox.port })).errors).toHaveProperty('password');
});

test('a sealed secret opens only unaltered, with its key and for its purpose', () => {
  const sealed = seal('key', 'mailbox', password);
  const altered = Buffer.from(sealed, 'base64url');
  altered[altered.length - 1] ^= 1;
  expect(unseal('key', 'mailbox', sealed)).toBe(password);
  expect(seal('key', 'mailbox', password)).not.toBe(sealed);
  expect(unseal('other', 'mailbox', sealed)).toBeNull();
  expect(unseal('key', 'other', sealed)).toBeNull();
  expect(unseal('key', 'mailbox', altered.toString('base64url'))).toBeNull();
});

test('a host in a private network is not called, by address or by name', async () => {
  const senior = await newCompany();
  const { mailbox, heard } = await plainServer();
  const given = { ...mailbox, jobBoardId: 1, host: '127.0.0.1' };
  expect((await senior.attempt(api.createJobBoardAccount, given)).errors.host).toContain('private');
  await newAccount(senior, mailbox);
  expect(await accountOf(senior)).toMatchObject({ status: 'pending', fault: 'privateAddress' });
  expect(heard).toEqual([]);
});

test.each(['tls', 'starttls'])(
  'with %s, a server that will not encrypt hears no login',
  async (encryption) => {
    useSettings(allowLoopback);
    const senior = await newCompany();
    const { mailbox, heard } = await plainServer();
    await newAccount(senior, { ...mailbox, encryption });
    expect(await accountOf(senior)).toMatchObject({ status: 'pending', fault: 'noEncryption' });
    expect(heard[0]).toBe('connected');
    expect(heard.join('')).not.toMatch(/LOGIN|AUTHENTICATE|secret/);
  },
);

test('an unreachable server is no wrong password, and is reported once, after a day', async () => {
  useSettings(allowLoopback);
  const senior = await newCompany();
  const { id } = await newAccount(senior, (await plainServer({ hangsUp: true })).mailbox);
  await queueIsIdle();
  await query`update job_board_accounts set status = 'active' where id = ${id}`;
  const check = () => senior.call(api.checkJobBoardAccount, { id });
  expect(await check()).toMatchObject({ status: 'active', fault: 'unreachable' });
  expect(await noticesOf(senior)).toEqual([]);

  await query`update job_board_accounts set failing_since = now() - interval '25 hours' where id = ${id}`;
  await check();
  await check();
  expect(await noticesOf(senior)).toEqual([expect.stringContaining('out of reach for a day')]);
});

test("a change of the server's key asks those who manage the accounts for the password", async () => {
  const senior = await newCompany();
  const bystander = await newMember(senior, ['jobs.view']);
  const { id } = await newAccount(senior, (await plainServer()).mailbox);
  await queueIsIdle();
  useSettings({ SECRET_KEY: 'n'.repeat(32) });
  expect(await senior.call(api.checkJobBoardAccount, { id })).toMatchObject({
    status: 'invalidCredentials',
    fault: 'passwordLost',
  });
  expect(await noticesOf(senior)).toEqual([expect.stringContaining('password again')]);
  expect(await noticesOf(bystander)).toEqual([]);
});

test('deleting an account takes its ads and waiting mail', async () => {
  const senior = await newCompany();
  const account = await newAccount(senior);
  await deliver(account, applicationOf(newPerson()));
  expect(await accountOf(senior)).toMatchObject({ adCount: 1, waitingCount: 1 });
  await senior.call(api.deleteJobBoardAccount, { id: account.id });
  expect(await inboxOf(senior)).toEqual([]);
  expect(await query`select from job_bindings where account_id = ${account.id}`).toEqual([]);
});
