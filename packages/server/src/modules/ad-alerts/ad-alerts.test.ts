import { addDays, fromTehranTime, tehranToday } from '@jazb/core';
import {
  createAdAlert,
  deleteAdAlert,
  listAdAlerts,
  pauseAdAlert,
  resubscribeAdAlert,
  unsubscribeAdAlert,
  updateAdAlert,
} from '@jazb/core/contract/ad-alerts';
import { setJobStatus } from '@jazb/core/contract/jobs';
import { submitPublications } from '@jazb/core/contract/publishers';
import {
  changeSeekerUsername,
  deleteSeekerAccount,
  sendUsernameCode,
} from '@jazb/core/contract/seeker-auth';
import { expect, test } from 'vitest';
import { fillWallet } from '../../testing/billing';
import {
  messagesTo,
  newCompany,
  newJob,
  newPerson,
  newSeeker,
  password,
  tokenSentTo,
} from '../../testing/factories';
import { useMailServer } from '../../testing/mail-server';
import { limitTo } from '../../testing/plans';
import {
  anyone,
  clientOf,
  origin,
  productionSettings,
  query,
  queueIsIdle,
  services,
  useSettings,
} from '../../testing/server';
import { sendDueDigests } from './send-digests';

const employer = await newCompany();
await limitTo(employer);
await fillWallet(employer, 450_000_000);

/** A job seeker, with a word that only their own test's ads have. */
async function newReader(extra = {}) {
  const seeker = await newSeeker();
  const word = `w${seeker.mobile}`;
  const alert = { board: 'jazb', filter: { q: word }, intervalDays: 1, channel: 'sms', ...extra };
  async function publish({ data = {}, publisherId = 1, ...rest } = {}) {
    const job = await newJob(employer, { data: { title: word, ...data }, ...rest });
    await employer.call(submitPublications, { jobId: job.id, publisherIds: [publisherId] });
    return job.id;
  }
  const subscribe = async (change = {}) =>
    (await seeker.call(createAdAlert, { ...alert, ...change })).id;
  const first = async () => (await seeker.call(listAdAlerts)).data[0];
  return { ...seeker, word, alert, publish, subscribe, first };
}

const runOn = (day, time = '09:30') =>
  sendDueDigests(services, () => fromTehranTime({ date: addDays(tehranToday(), day), time }));
const adsIn = ({ text }) => [...text.matchAll(/job-ad\/(\d+)\/1/g)].map(([, id]) => Number(id));
const digestsTo = async (recipient) => (await messagesTo(recipient)).reverse().map(adsIn);

test('a digest holds only new matches, once, on its day and at a civil hour', async () => {
  const { mobile, word, publish, subscribe } = await newReader({ intervalDays: 3 });
  await publish();
  const draft = await publish({ isActive: false });
  await subscribe({ filter: { q: word, provinceId: 8 } });
  const match = await publish();
  await publish({ data: { provinceId: 4 } });
  await publish({ publisherId: 2 });

  await runOn(2);
  await runOn(3, '08:59');
  await runOn(3, '23:00');
  expect(await digestsTo(mobile)).toEqual([]);
  await Promise.all([runOn(3), runOn(3)]);
  await runOn(3, '10:30');
  expect(await digestsTo(mobile)).toEqual([[match]]);

  // Reopening an ad does not repeat it, and an empty digest is not sent.
  for (const isActive of [false, true]) await employer.call(setJobStatus, { id: match, isActive });
  await runOn(6);
  await employer.call(setJobStatus, { id: draft, isActive: true });
  await runOn(8);
  expect(await digestsTo(mobile)).toEqual([[match]]);
  await runOn(9);
  expect(await digestsTo(mobile)).toEqual([[match], [draft]]);
  const paid = await query`select company_id, cost from messages where recipient = ${mobile}`;
  expect(paid).toEqual(Array(2).fill({ company_id: null, cost: 0 }));
});

test('two alerts do not repeat an ad, and an SMS lists three in its owner’s language', async () => {
  const { mobile, token, word, alert, publish, subscribe } = await newReader();
  await clientOf(token, 'fa').call(createAdAlert, alert);
  await subscribe({ filter: { q: word, categoryId: 1 } });
  const ids = [];
  for (let count = 0; count < 5; count++) ids.unshift(await publish());
  await Promise.all([runOn(1), runOn(1)]);
  await runOn(2);

  const [sms, ...others] = await messagesTo(mobile);
  expect(others).toEqual([]);
  expect(adsIn(sms)).toEqual(ids.slice(0, 3));
  expect(sms.text).toContain(`جذب: ۵ آگهی تازه برای «${word}»`);
  expect(sms.text).toContain(`و ۲ آگهی دیگر:\n${origin}/job?q=${word}\n`);
});

test('what appears during a pause is not sent, and a link cannot undo its owner’s pause', async () => {
  const { mobile, call, publish, subscribe } = await newReader();
  const id = await subscribe();
  const before = await publish();
  await runOn(1);
  const token = await tokenSentTo(mobile);

  await call(pauseAdAlert, { id, isPaused: true });
  await publish();
  await anyone.call(unsubscribeAdAlert, { token });
  expect(await anyone.call(resubscribeAdAlert, { token })).toMatchObject({ status: 'paused' });
  await runOn(2);
  await call(pauseAdAlert, { id, isPaused: false });
  const after = await publish();
  await runOn(3);
  expect(await digestsTo(mobile)).toEqual([[before], [after]]);

  await call(deleteAdAlert, { id });
  expect(await anyone.attempt(unsubscribeAdAlert, { token })).toMatchObject({ code: 404 });
});

test('mail goes only to the address that the account has confirmed', async () => {
  const { mobile, email: old, call, attempt, alert, publish, subscribe } = await newReader();
  await query`update users set email = null where mobile = ${mobile}`;
  const id = await subscribe();
  const byMail = { ...alert, id, channel: 'email' };
  expect((await attempt(updateAdAlert, byMail)).errors).toEqual({
    channel: 'Add an email address to your account first',
  });

  const { email } = newPerson();
  await call(sendUsernameCode, { username: email, currentPassword: password });
  expect(await attempt(updateAdAlert, byMail)).toMatchObject({ code: 422 });
  await call(changeSeekerUsername, { username: email, code: await tokenSentTo(email) });
  const ad = await publish();
  await call(updateAdAlert, byMail);
  await runOn(1);
  expect(await digestsTo(email)).toEqual([[], [ad]]);
  expect([await digestsTo(mobile), await digestsTo(old)].flat(2)).toEqual([]);
});

test('a mail program unsubscribes with one POST, which can be undone, and a GET changes nothing', async () => {
  const { email, word, publish, subscribe, first } = await newReader({ channel: 'email' });
  await subscribe();
  const mailServer = await useMailServer();
  await publish({ data: { title: `${word} <b>`, minSalary: 300_000_000 } });
  await runOn(1);
  await queueIsIdle();

  const mail = mailServer.received.find(({ to }) => to.text === email);
  expect(mail.subject).toBe(`1 new ad for “${word}”`);
  expect(mail.html).toContain(`${word} &#60;b&#62;<br>شرکت نمونه, Tehran, from 30,000,000`);
  const header = (name) => mail.headerLines.find(({ key }) => key === name).line;
  expect(header('list-unsubscribe-post')).toBe('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
  const [, url, token] = /<(\S+\/([\w-]+))>$/.exec(header('list-unsubscribe'));
  expect(mail.text).toContain(url);

  expect((await fetch(url)).headers.get('content-type')).toContain('text/html');
  expect(await first()).toMatchObject({ status: 'active' });
  const multipart = new FormData();
  multipart.set('List-Unsubscribe', 'One-Click');
  for (const body of [multipart, new URLSearchParams({ 'List-Unsubscribe': 'One-Click' })]) {
    expect(await anyone.call(resubscribeAdAlert, { token })).toMatchObject({ status: 'active' });
    expect((await fetch(url, { method: 'POST', body })).status).toBe(200);
    expect(await first()).toMatchObject({ status: 'unsubscribed' });
  }
  expect((await fetch(`${url}x`, { method: 'POST' })).status).toBe(404);
  await publish();
  await runOn(2);
  await queueIsIdle();
  expect(mailServer.received.filter(({ to }) => to.text === email)).toHaveLength(1);
});

test('a bad, repeated or sixth alert is refused, as is a channel that is not set up', async () => {
  const { attempt, alert, subscribe } = await newReader();
  const create = (change) => attempt(createAdAlert, { ...alert, ...change });
  for (const [field, change] of [
    ['board', { board: 'nowhere' }],
    ['intervalDays', { intervalDays: 4 }],
    ['filter.categoryId', { filter: { categoryId: 99 } }],
    ['filter.cityId', { filter: { provinceId: 1, cityId: 394 } }],
  ]) {
    expect(Object.keys((await create(change)).errors)).toEqual([field]);
  }
  await subscribe();
  expect(await create()).toMatchObject({
    code: 409,
    message: 'You already have an alert for this search',
  });
  const answers = await Promise.all(
    [1, 2, 3, 4, 5].map((n) => create({ filter: { q: `${alert.filter.q} ${n}` } })),
  );
  expect(answers.map(({ code }) => code).sort()).toEqual([200, 200, 200, 200, 409]);

  const other = await newReader();
  useSettings(productionSettings);
  expect(await other.call(listAdAlerts)).toMatchObject({ channels: [] });
  expect(await other.attempt(createAdAlert, other.alert)).toMatchObject({ code: 409 });
});

test('an alert is its owner’s alone, and goes with the account, messages and all', async () => {
  const [owner, stranger] = [await newReader(), await newReader()];
  const id = await owner.subscribe();
  for (const operation of [updateAdAlert, pauseAdAlert, deleteAdAlert]) {
    expect(
      await stranger.attempt(operation, { ...stranger.alert, id, isPaused: true }),
    ).toMatchObject({ code: 404 });
  }
  expect(await stranger.first()).toBeUndefined();
  await owner.publish();
  await runOn(1);
  expect(await messagesTo(owner.mobile)).toHaveLength(1);

  await owner.call(deleteSeekerAccount, { currentPassword: password });
  expect(await query`select id from ad_alerts where id = ${id}`).toEqual([]);
  expect(await messagesTo(owner.mobile)).toEqual([]);
});
