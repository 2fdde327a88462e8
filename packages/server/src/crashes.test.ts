import { buffer } from 'node:stream/consumers';
import { getProfile } from '@jazb/core/contract/profile';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startCluster } from '../../../scripts/lib/postgres.js';
import { readSettings } from './platform/settings';
import { openStorage } from './platform/storage/open-storage';
import { newPerson, pdf, png } from './testing/factories';
import {
  eventually,
  ledgerOf,
  newInstallation,
  openJob,
  patience,
  textEveryone,
} from './testing/installation';
import { hasServices } from './testing/places';
import { startGateway } from './testing/sms-gateways';

/** Each has a file of their own. Most are photographs, which cost nothing to read. */
const applicants = (count) =>
  Array.from({ length: count }, (_, index) => {
    const person = newPerson({ email: '' });
    return { person, bytes: Buffer.concat([index % 50 ? png : pdf, Buffer.from(person.mobile)]) };
  });

async function inParallel(items, work) {
  const left = items.entries();
  await Promise.all(
    Array.from({ length: 12 }, async () => {
      for (const [index, item] of left) await work(item, index);
    }),
  );
}

/** Everyone has one resume, and every file that a record names is whole. */
async function expectAllKept(site, all) {
  const storage = await openStorage(readSettings(site.settings));
  const rows = await site.sql(`select mobile, array_agg(storage_key) as keys
    from resumes left join files on files.resume_id = resumes.id group by resumes.id`);
  const sent = new Map(all.map(({ person, bytes }) => [person.mobile, bytes]));
  expect(rows.map(({ mobile }) => mobile).sort()).toEqual([...sent.keys()].sort());
  await inParallel(rows, async ({ mobile, keys }) => {
    for (const key of keys) {
      expect((await buffer(await storage.read(key))).equals(sent.get(mobile))).toBe(true);
    }
  });
  return { storage, keys: rows.flatMap(({ keys }) => keys) };
}

const waitsForLock = ({ sql }) =>
  eventually(() =>
    sql(`select from pg_stat_activity
      where datname = current_database() and wait_event = 'relation' and query like 'insert%'`),
  ).not.toEqual([]);

describe.runIf(hasServices)('a crash', patience, () => {
  test('of a server amid 1,000 applications loses none, and leaves no stray file', async () => {
    const site = await newInstallation();
    const [victim, survivor] = await Promise.all([site.serve(), site.serve()]);
    const { job } = await openJob(victim);
    const all = applicants(1000);
    let server = victim;
    let cutOff = 0;
    await inParallel(all, async ({ person, bytes }, index) => {
      if (index === 500) {
        // So that some are sure to die with their file stored and their transaction open.
        const holder = await site.connect();
        await holder.query('begin; lock files in exclusive mode');
        await waitsForLock(site);
        await victim.kill();
        server = survivor;
        await holder.end();
      }
      let answer = await server.apply(job, person, bytes);
      if (answer.code === 0) {
        cutOff++;
        answer = await survivor.apply(job, person, bytes);
      }
      expect(answer).toMatchObject({ code: 200 });
    });
    expect(cutOff).toBeGreaterThan(0);

    await survivor.kill();
    await site.ageHeldTasks();
    await site.sql(`update pending_uploads set created_at = now() - interval '7 hours'`);
    await site.queueTask('sweep-uploads');
    await site.serve();
    await site.finishTasks();
    const { storage, keys } = await expectAllKept(site, all);
    const stored = [];
    for await (const key of storage.keys()) stored.push(key);
    expect(stored.sort()).toEqual(keys.sort());
    expect(await site.sql(`select from files where text_status = 'waiting'`)).toEqual([]);
  });

  // SMS.ir cannot tell a repeat, so what it had taken and not answered goes again.
  test.each(['kavenegar', 'smsir'])(
    'of a server amid a group SMS through %s charges each message once',
    async (name) => {
      const gateway = await startGateway(name);
      const site = await newInstallation(gateway.settings);
      let server = await site.serve();
      const { grant, job } = await openJob(server);
      await inParallel(applicants(60), ({ person }) => server.apply(job, person));
      await site.finishTasks();

      // First while the request has written its messages, and has yet to pay for them.
      const holder = await site.connect();
      await holder.query('begin; lock wallet_entries in exclusive mode');
      const unanswered = textEveryone(site, server.as(grant));
      await waitsForLock(site);
      await server.kill();
      await holder.end();
      expect(await unanswered).toMatchObject({ code: 0 });
      expect(await site.sql('select from messages')).toEqual([]);

      // Then while the gateway has taken messages, and has yet to say so.
      gateway.holds = () => {
        gateway.isSilent = gateway.sent.length >= 20;
      };
      server = await site.serve();
      expect(await textEveryone(site, server.as(grant))).toMatchObject({ code: 228 });
      await eventually(() => gateway.sent.length).toBeGreaterThanOrEqual(25);
      await server.kill();
      const unsure = gateway.sent.length - 20;
      Object.assign(gateway, { holds: () => {}, isSilent: false });
      await site.ageHeldTasks();
      await site.serve();
      await site.finishTasks();

      expect(new Set(gateway.sent.map(({ to }) => to)).size).toBe(60);
      expect(gateway.sent).toHaveLength(60 + (name === 'smsir' ? unsure : 0));
      expect(await site.sql('select distinct status from messages')).toEqual([{ status: 'sent' }]);
      expect(await ledgerOf(site)).toEqual({ gift: 1, reserve: 60 });
    },
  );

  test('or a restart of PostgreSQL is answered with 503, and outlived', async () => {
    const cluster = await startCluster();
    onTestFinished(cluster.remove);
    const gateway = await startGateway('kavenegar');
    const site = await newInstallation({ ...gateway.settings, DATABASE_URL: cluster.url });
    const server = await site.serve();
    const { grant, job } = await openJob(server);
    const member = server.as(grant);
    const unavailable = { code: 503, message: expect.stringContaining('not available just now') };
    const all = [];

    for (const mode of ['fast', 'immediate']) {
      const [caught, ...others] = applicants(41);
      all.push(caught, ...others);
      const apply = ({ person, bytes }) => server.apply(job, person, bytes);
      await inParallel(others.slice(0, 20), apply);
      // One is sure to be inside its transaction, and the others are wherever they have got to.
      const holder = await site.connect();
      await holder.query('begin; lock files in exclusive mode');
      const inside = apply(caught);
      await waitsForLock(site);
      const underWay = others.slice(20).map(apply);
      await member.attempt(getProfile);
      cluster.stop(mode);

      expect(await inside).toEqual(unavailable);
      const answers = await Promise.all(underWay);
      for (const answer of answers) if (answer.code !== 200) expect(answer).toEqual(unavailable);
      expect(await member.attempt(getProfile)).toEqual(unavailable);
      expect((await fetch(`${server.origin}/readyz`)).status).toBe(503);
      const page = await fetch(`${server.origin}/payment-return/x`, {
        headers: { accept: 'text/html' },
      });
      expect([page.status, await page.text()]).toEqual([503, expect.stringContaining('"refresh"')]);

      cluster.start();
      await eventually(async () => (await member.attempt(getProfile)).code).toBe(200);
      const refused = others.slice(20).filter((_, index) => answers[index].code !== 200);
      for (const each of [caught, ...refused])
        expect(await apply(each)).toMatchObject({ code: 200 });
    }

    await expectAllKept(site, all);
    expect(await textEveryone(site, member)).toMatchObject({ code: 228 });
    await eventually(() => gateway.sent.length).toBe(all.length);
    expect(await ledgerOf(site)).toEqual({ gift: 1, reserve: all.length });
  });
});
