import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createClient } from '@jazb/core/client';
import { logIn, register } from '@jazb/core/contract/auth';
import { createJob } from '@jazb/core/contract/jobs';
import { logInOperator } from '@jazb/core/contract/operator-auth';
import { applyToJob } from '@jazb/core/contract/public-jobs';
import { listResumes } from '@jazb/core/contract/resumes';
import { logInSeeker } from '@jazb/core/contract/seeker-auth';
import { sql } from 'drizzle-orm';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { restoreInto } from '../../commands/restore';
import { prepareDemo } from '../../demo/prepare-demo';
import { demoLogin } from '../../modules/installation/demo-login';
import { openServices } from '../../open-services';
import { startServer } from '../../start-server';
import { companyDetails, fieldsOf, jobData, newPerson, password } from '../../testing/factories';
import { hasServices, newBucket, newDatabase, newFolder } from '../../testing/places';
import { assets } from '../../testing/server';
import { connect } from '../database/connect';
import { createLogger } from '../logger';
import { readSettings } from '../settings';
import { openStorage } from '../storage/open-storage';
import { writeBackup } from './write-backup';

const migrations = join(import.meta.dirname, '../../../migrations');
const released = join(import.meta.dirname, 'fixtures');
const archives = readdirSync(released).map((name) => join(released, name));
const log = createLogger('silent');
const timeout = 240_000;

// A fixture's plan runs out, and the fixture must outlive it.
const always = { PORT: '0', BILLING: 'off' };
const embedded = () => readSettings({ ...newFolder(), ...always });
const deployed = async () =>
  readSettings({ ...newFolder(), ...(await newDatabase()), ...(await newBucket()), ...always });
const anywhere = hasServices ? deployed : embedded;
const newFile = () => join(newFolder().DATA_DIR, 'backup.zip');

async function backUp(settings, file = newFile()) {
  const connection = await connect(settings, log);
  await writeBackup(connection, await openStorage(settings), file).finally(connection.close);
  return file;
}

async function whileServing(settings, use) {
  const opened = await openServices(settings, log, migrations);
  await prepareDemo(opened.services);
  const { address: origin, stop } = await startServer(opened, assets);
  const as = (token) =>
    createClient({
      origin,
      getLocale: () => 'en',
      authorise: (send) => send(token ? { authorization: `Bearer ${token}` } : {}),
    });
  try {
    return await use({ as, anyone: as(''), ...opened.services });
  } finally {
    await stop();
    await opened.close();
  }
}

/** Each entry's digest, whatever the order of a table's rows. */
function contentsOf(file) {
  const entries = Object.entries(unzipSync(readFileSync(file))).map(([path, bytes]) => {
    if (path === 'manifest.json') return [path, JSON.parse(strFromU8(bytes)).sequences];
    const content = path.endsWith('.jsonl') ? strFromU8(bytes).split('\n').sort().join() : bytes;
    return [path, createHash('sha256').update(content).digest('hex')];
  });
  return Object.fromEntries(entries);
}

test.for(readdirSync(released))(
  '%s opens whole, and takes new records',
  { timeout },
  async (name) => {
    const archive = join(released, name);
    const settings = await anywhere();
    await restoreInto(settings, archive, migrations);
    const entries = unzipSync(readFileSync(archive));
    const { tables } = JSON.parse(strFromU8(entries['manifest.json']));
    const rowsOf = (name) => tables.find((table) => table.name === name).rows;

    await whileServing(settings, async ({ as, anyone, database, storage }) => {
      const rows = async (query) =>
        (await database.asSystem('platform', ({ db }) => db.execute(query))).rows;
      for (const table of ['resumes', 'users', 'files', 'invoices', 'wallet_entries']) {
        const found = await rows(sql`select 1 from ${sql.identifier(table)}`);
        expect([table, found.length]).toEqual([table, rowsOf(table)]);
      }
      for (const { key, size } of await rows(sql`select storage_key as key, size from files`)) {
        const bytes = await buffer(await storage.read(key));
        expect([bytes.length, bytes.equals(entries[`files/${key}`])]).toEqual([size, true]);
      }
      await expect(rows(sql`delete from wallet_entries`)).rejects.toThrow();

      const demo = as((await anyone(logIn, demoLogin)).access_token);
      expect((await demo(listResumes, { q: '09350000999' })).data).toHaveLength(1);
      const { id } = await demo(createJob, { data: jobData, fields: fieldsOf() });
      const { firstName, lastName, mobile } = newPerson();
      await anyone(applyToJob, { id, firstName, lastName, mobile });
      expect((await demo(listResumes, { jobId: id })).data).toMatchObject([{ mobile }]);
    });
    await expect(restoreInto(settings, archive, migrations)).rejects.toThrow('overwrites nothing');
  },
);

test.runIf(hasServices)(
  'what began in local mode moves whole, and to production without the demo',
  {
    timeout,
  },
  async () => {
    const local = embedded();
    await restoreInto(local, archives.at(-1), migrations);
    const person = newPerson();
    const title = 'a\\b "c" \u2028 {d} null';
    await whileServing(local, async ({ as, anyone }) => {
      const grant = await anyone(register, { ...person, ...companyDetails, password });
      const data = { ...jobData, title };
      const { id } = await as(grant.access_token)(createJob, { data, fields: fieldsOf() });
      await anyone(applyToJob, { id, firstName: 'لاله', lastName: 'صدر', mobile: person.mobile });
    });
    const orphan = randomUUID();
    await (await openStorage(local)).write(orphan, Readable.from([Buffer.from('of no record')]));
    const first = await backUp(local);
    expect(contentsOf(first)).not.toHaveProperty([`files/${orphan}`]);

    const moved = await deployed();
    await restoreInto(moved, first, migrations);
    expect(contentsOf(await backUp(moved))).toEqual(contentsOf(first));

    const production = { ...(await deployed()), mode: 'production' };
    expect(await restoreInto(production, first, migrations)).toContain('demo was left out');
    await whileServing(production, async ({ as, anyone }) => {
      const grant = await anyone(logIn, { username: person.email, password });
      expect((await as(grant.access_token)(listResumes, { q: 'لاله' })).total).toBe(1);
      for (const [operation, username] of [
        [logIn, demoLogin.username],
        [logInSeeker, 'seeker@example.com'],
        [logInOperator, 'operator@example.com'],
      ]) {
        await expect(anyone(operation, { ...demoLogin, username })).rejects.toThrow('Wrong');
      }
    });
    expect(Object.keys(contentsOf(await backUp(production))).join()).not.toContain('files/');
  },
);

test('a damaged archive is named, and leaves the database new', { timeout }, async () => {
  const settings = await anywhere();
  const whole = readFileSync(archives.at(-1));
  const entries = unzipSync(whole);
  const manifest = JSON.parse(strFromU8(entries['manifest.json']));
  const saying = (change) =>
    zipSync({ ...entries, 'manifest.json': strToU8(JSON.stringify({ ...manifest, ...change })) });
  const stored = Buffer.from(zipSync(entries, { level: 0 }));
  stored[stored.indexOf('%PDF') + 100] ^= 1;

  for (const [bytes, complaint] of [
    [whole.subarray(0, 5000), 'is not a whole Jazb backup'],
    [zipSync({ 'a.txt': strToU8('a') }), 'it has no manifest.json'],
    [saying({ format: 2 }), 'newer Jazb'],
    [saying({ migratedTo: 9e12 }), 'newer Jazb'],
    [saying({ fileCount: manifest.fileCount + 1 }), 'files are missing'],
    [stored, 'is damaged'],
  ]) {
    const file = newFile();
    writeFileSync(file, bytes);
    await expect(restoreInto(settings, file, migrations)).rejects.toThrow(complaint);
  }
  await expect(restoreInto(settings, newFile(), migrations)).rejects.toThrow('ENOENT');
  const file = newFile();
  await expect(backUp(settings, file)).rejects.toThrow('nothing to back up');
  expect([file, `${file}.partial`].filter(existsSync)).toEqual([]);
});

test.runIf(hasServices)(
  'a file that is deleted during a backup is in it',
  { timeout },
  async () => {
    const settings = await deployed();
    await restoreInto(settings, archives.at(-1), migrations);
    const { services, close } = await openServices(settings, log, migrations);
    const connection = await connect(settings, log);
    const { storage } = services;
    let victim = '';
    async function* keys() {
      const { rows } = await connection.execute('select storage_key from files limit 1');
      victim = rows[0].storage_key;
      await connection.execute(`update jobs set title = 'later'`);
      await storage.remove(victim);
      yield* storage.keys();
    }
    const file = newFile();
    await writeBackup(connection, { ...storage, keys }, file);

    const entries = unzipSync(readFileSync(file));
    expect(entries).toHaveProperty([`files/${victim}`]);
    expect(strFromU8(entries['tables/jobs.jsonl'])).not.toContain('later');
    const { rows } = await connection.execute('select key from pending_uploads');
    expect(rows).toContainEqual({ key: victim });
    await Promise.all([connection.close(), close()]);
  },
);
