import { getFileLink } from '@jazb/core/contract/files';
import { chargeWallet, getPayment } from '@jazb/core/contract/payments';
import { getProfile } from '@jazb/core/contract/profile';
import { checkImport, createImport, getImport } from '@jazb/core/contract/spreadsheets';
import { describe, expect, test } from 'vitest';
import { nationalId } from './testing/billing';
import { newPerson, pdf } from './testing/factories';
import { databaseProxy, storageProxy } from './testing/faulty-proxies';
import {
  eventually,
  ledgerOf,
  newInstallation,
  openJob,
  patience,
  textEveryone,
} from './testing/installation';
import { startMailServer } from './testing/mail-server';
import { startBank } from './testing/payment-gateways';
import { hasServices } from './testing/places';
import { startGateway } from './testing/sms-gateways';

const noFiles = { code: 503, message: expect.stringContaining('Files cannot be saved or opened') };
const statusOf = async (server, path) => (await fetch(server.origin + path)).status;

async function behindStorageProxy(site) {
  const proxy = await storageProxy(site.settings.S3_ENDPOINT);
  const server = await site.serve({ S3_ENDPOINT: proxy.url });
  const { grant, job } = await openJob(server);
  await server.apply(job, newPerson(), pdf);
  await site.finishTasks();
  const [file] = await site.sql('select id from files');
  const { url } = await server.as(grant).call(getFileLink, file);
  const download = () => fetch(server.origin + url, { headers: { 'accept-language': 'en' } });
  return { proxy, server, grant, job, download };
}

async function fullOrDownStorage() {
  const site = await newInstallation();
  const { proxy, server, grant, job, download } = await behindStorageProxy(site);
  const person = newPerson();
  const large = Buffer.concat([pdf, Buffer.alloc(12 * 1024 * 1024)]);
  for (const fault of ['full', 'down']) {
    proxy.fault = fault;
    for (const bytes of [pdf, large]) {
      expect(await server.apply(job, person, bytes), fault).toEqual(noFiles);
    }
    await eventually(() => statusOf(server, '/readyz')).toBe(503);
    expect((await download()).status).toBe(fault === 'full' ? 200 : 503);
    expect(await server.as(grant).attempt(getProfile)).toMatchObject({ code: 200 });
  }
  expect(await site.sql('select from resumes')).toHaveLength(1);

  await site.sql(`update pending_uploads set created_at = now() - interval '7 hours'`);
  await site.queueTask('sweep-uploads');
  await eventually(() => server.log.some(({ task }) => task === 'sweep-uploads')).toBe(true);
  expect(await site.sql('select from pending_uploads'), 'left for the next sweep').toHaveLength(4);

  proxy.fault = null;
  expect(await server.apply(job, person, pdf)).toMatchObject({ code: 200 });
  await eventually(() => statusOf(server, '/readyz')).toBe(200);
  await site.finishTasks();
  expect(await site.sql('select from pending_uploads')).toEqual([]);
}

async function importInOutage() {
  const site = await newInstallation();
  const { proxy, server, grant, job } = await behindStorageProxy(site);
  const body = new FormData();
  body.append('jobId', job.id);
  body.append('file', new Blob([`name,mobile\nSara Karimi,${newPerson().mobile}`]), 'a.csv');
  const headers = { authorization: `Bearer ${grant.access_token}` };
  const created = await fetch(server.origin + createImport.path, { method: 'POST', headers, body });
  const { id } = await created.json();
  const { call } = server.as(grant);

  proxy.fault = 'down';
  await call(checkImport, { id, fields: ['fullName', 'mobile'] });
  const isOfImport = ({ task, importId }) => task === 'check-import' || importId === id;
  await eventually(() => server.log.some(isOfImport)).toBe(true);
  proxy.fault = null;
  await site.finishTasks();
  expect(await call(getImport, { id })).toMatchObject({ status: 'checked', wasInterrupted: false });
}

async function silentStorage() {
  const { proxy, server, job, download } = await behindStorageProxy(await newInstallation());
  proxy.fault = 'stalling';
  const stalled = download();
  await eventually(() => proxy.hasStalled).toBe(true);
  proxy.fault = 'silent';
  expect(await server.apply(job)).toEqual(noFiles);
  expect(await (await stalled).json()).toEqual(noFiles);
  proxy.fault = null;
  expect(Buffer.from(await (await download()).arrayBuffer())).toEqual(pdf);
}

async function silentDatabase() {
  const gateway = await startGateway('kavenegar');
  const site = await newInstallation(gateway.settings);
  const proxy = await databaseProxy(site.settings.DATABASE_URL);
  const server = await site.serve({ DATABASE_URL: proxy.url });
  const { grant, job } = await openJob(server);
  await site.finishTasks();

  proxy.isSilent = true;
  for (const answer of await Promise.all([
    server.as(grant).attempt(getProfile),
    server.apply(job),
  ])) {
    expect(answer).toEqual({ code: 503, message: expect.stringContaining('not available') });
  }
  proxy.isSilent = false;
  await eventually(async () => (await server.apply(job)).code).toBe(200);
  await textEveryone(site, server.as(grant));
  await eventually(() => gateway.sent).toHaveLength(1);
}

async function silentProviders() {
  const [gateway, mail, bank] = await Promise.all([
    startGateway('kavenegar'),
    startMailServer(),
    startBank('zarinpal'),
  ]);
  const site = await newInstallation({ ...gateway.settings, ...mail.settings, ...bank.settings });
  const server = await site.serve();
  const { grant, job } = await openJob(server);
  const member = server.as(grant);
  const order = { amount: 1_000_000, nationalId };
  const started = await member.call(chargeWallet, order);
  const { pathname } = new URL(bank.pay(started));
  const comeBack = () => fetch(server.origin + pathname, { redirect: 'manual' });
  const { wallet, user: payer } = await member.call(getProfile);

  gateway.isSilent = true;
  mail.isSilent = true;
  bank.beforeAnswer = () => new Promise(() => {});
  const person = newPerson();
  expect(await server.apply(job, person)).toMatchObject({ code: 200 });
  expect(await textEveryone(site, member)).toMatchObject({ code: 228 });
  const [unstarted, back] = await Promise.all([member.attempt(chargeWallet, order), comeBack()]);
  expect(unstarted).toEqual({ code: 409, message: expect.stringContaining('nothing was charged') });
  expect(back.status).toBe(303);
  expect(await member.call(getPayment, started)).toMatchObject({ status: 'pending' });
  const timedOut = () => server.log.filter(({ task }) => task === 'deliver-message');
  await eventually(() => new Set(timedOut().map(({ id }) => id)).size).toBe(2);

  gateway.isSilent = false;
  mail.isSilent = false;
  bank.beforeAnswer = null;
  await site.sql('update payments set check_at = now() where check_at is not null');
  await site.queueTask('reconcile-payments');
  await site.finishTasks();
  expect(await member.call(getPayment, started)).toMatchObject({ status: 'paid' });
  await comeBack();
  expect(gateway.sent).toHaveLength(1);
  expect(mail.received.map(({ to }) => to.text).sort()).toEqual([payer.email, person.email].sort());
  expect(await ledgerOf(site)).toEqual({ gift: 1, reserve: 1, charge: 1 });
  expect(await member.call(getProfile)).toMatchObject({ wallet: wallet + order.amount - 2000 });
}

describe.runIf(hasServices)('an outage', patience, () => {
  test('of the storage refuses only what needs a file, and forgets nothing', fullOrDownStorage);

  test('only delays an import', importInOutage);

  // Together, because each is mostly a wait for the product's real time limits.
  test('in which the storage, the database or a provider falls silent ends in an answer', async () => {
    const outcomes = await Promise.allSettled([
      silentStorage(),
      silentDatabase(),
      silentProviders(),
    ]);
    const failures = outcomes.flatMap(({ reason }) => reason ?? []);
    if (failures.length > 0) throw new AggregateError(failures);
  });
});
