import { readdirSync } from 'node:fs';
import { logIn, logOut, refreshTokens } from '@jazb/core/contract/auth';
import { getFileLink } from '@jazb/core/contract/files';
import { logInOperator } from '@jazb/core/contract/operator-auth';
import { setMaintenance } from '@jazb/core/contract/operator-installation';
import { getBoardVersion } from '@jazb/core/contract/pipeline';
import { getProfile } from '@jazb/core/contract/profile';
import { getResume, listResumes } from '@jazb/core/contract/resumes';
import { describe, expect, test } from 'vitest';
import { newPerson, password, pdf } from './testing/factories';
import {
  eventually,
  newInstallation,
  openJob,
  patience,
  textEveryone,
} from './testing/installation';
import { hasServices, newDatabase } from './testing/places';
import { startGateway } from './testing/sms-gateways';

async function timesDone({ settings }, task, ...processes) {
  const headers = { authorization: `Bearer ${settings.METRICS_TOKEN}` };
  const counter = new RegExp(`^jazb_task_seconds_count{task="${task}",outcome="done"} (\\d+)`, 'm');
  let times = 0;
  for (const { origin } of processes) {
    const metrics = await (await fetch(`${origin}/metrics`, { headers })).text();
    times += Number(counter.exec(metrics)?.[1] ?? 0);
  }
  return times;
}

describe.runIf(hasServices)('several processes', patience, () => {
  test('two servers, started together on an empty database, behave as one', async () => {
    // This gateway would send a repeat, and this locale knows no Persian letter.
    const gateway = await startGateway('smsir');
    const database = await newDatabase("template template0 locale 'C'");
    const site = await newInstallation({ ...gateway.settings, ...database });
    const servers = await Promise.all([site.serve(), site.serve()]);
    const [a, b] = servers;
    const migrations = readdirSync(new URL('../migrations', import.meta.url));
    expect(await site.sql('select from drizzle.__drizzle_migrations')).toHaveLength(
      migrations.filter((name) => name.endsWith('.sql')).length,
    );

    const { person, grant, job } = await openJob(a);
    const before = await b.as(grant).call(getBoardVersion, job);
    expect(await a.apply(job, newPerson({ lastName: 'کاویانی' }), pdf)).toMatchObject({
      code: 200,
    });
    const after = await b.as(grant).call(getBoardVersion, job);
    expect(after.version, "the board's counter").toBeGreaterThan(before.version);
    const { data } = await b.as(grant).call(listResumes, { q: 'كاوياني' });
    const { files } = await b.as(grant).call(getResume, { id: data[0].id });
    const { url } = await a.as(grant).call(getFileLink, { id: files[0].id });
    expect(Buffer.from(await (await fetch(b.origin + url)).arrayBuffer()), 'the file').toEqual(pdf);

    const people = Array.from({ length: 40 }, () => newPerson());
    await Promise.all(people.flatMap((each) => servers.map((server) => server.apply(job, each))));
    expect(await site.sql('select from resumes'), 'one resume each').toHaveLength(41);
    await textEveryone(site, b.as(grant));
    await site.finishTasks();
    expect(new Set(gateway.sent.map(({ to }) => to)).size).toBe(41);
    expect(gateway.sent, 'each SMS once').toHaveLength(41);
    // A new hour may have begun meanwhile.
    await eventually(async () => {
      const hours = await site.sql(`select distinct date_trunc('hour', created_on) from pgboss.job
        where data ->> 'task' = 'sweep-sessions'`);
      return (await timesDone(site, 'sweep-sessions', a, b)) / hours.length;
    }).toBe(1);

    const credentials = { username: person.email, password };
    const { refresh_token: refreshToken } = await b.call(logIn, credentials);
    const renewed = await Promise.all(
      servers.map((each) => each.call(refreshTokens, { refreshToken })),
    );
    const profileCodes = () =>
      Promise.all(
        renewed.flatMap((tokens) =>
          servers.map(async (each) => (await each.as(tokens).attempt(getProfile)).code),
        ),
      );
    expect(await profileCodes(), 'both refreshes').toEqual([200, 200, 200, 200]);
    await a.as(renewed[0]).call(logOut);
    expect(await profileCodes(), 'after a logout').toEqual([401, 401, 401, 401]);

    const wrong = { username: newPerson().email, password };
    const guesses = await Promise.all(
      Array.from({ length: 14 }, (_, index) => servers[index % 2].attempt(logIn, wrong)),
    );
    expect(
      guesses.filter(({ code }) => code === 429),
      'ten guesses in all',
    ).toHaveLength(4);

    const username = 'operator@example.org';
    const printed = (await site.print('operator', 'add', username)).trim().split('\n').at(-1);
    const operator = await a.call(logInOperator, { username, password: printed });
    const codeAt = async (server) => (await server.as(grant).attempt(getProfile)).code;
    await a.as(operator).call(setMaintenance, { isOn: true });
    await eventually(() => codeAt(b)).toBe(503);
    await b.as(operator).call(setMaintenance, { isOn: false });
    await eventually(() => Promise.all(servers.map(codeAt))).toEqual([200, 200]);
    expect(servers.flatMap(({ log }) => log.filter(({ level }) => level >= 50))).toEqual([]);
  });

  test('a server with WORKERS=off leaves every task to `jazb work`', async () => {
    const gateway = await startGateway('smsir');
    const site = await newInstallation(gateway.settings);
    const web = await site.serve({ WORKERS: 'off' });
    const { grant, job } = await openJob(web);
    await web.apply(job, newPerson(), pdf);
    await textEveryone(site, web.as(grant));
    expect(await site.sql('select distinct state from pgboss.job')).toEqual([{ state: 'created' }]);

    const worker = await site.work();
    await site.finishTasks();
    expect(gateway.sent).toHaveLength(1);
    expect(await site.sql('select text_status from files')).toEqual([{ text_status: 'parsed' }]);
    await eventually(() => timesDone(site, 'deliver-message', worker)).toBeGreaterThan(0);
    expect(await timesDone(site, '[\\w-]+', web)).toBe(0);
    expect((await fetch(`${worker.origin}/readyz`)).status).toBe(200);
    expect((await worker.as(grant).attempt(getProfile)).code).toBe(404);
  });

  test('a database that cannot hold Persian is refused before anything is written', async () => {
    const site = await newInstallation(
      await newDatabase("template template0 encoding 'SQL_ASCII' locale 'C'"),
    );
    await expect(site.serve()).rejects.toThrow(/^The database's encoding is SQL_ASCII.*createdb/);
    expect(await site.sql(`select from pg_tables where schemaname = 'public'`)).toEqual([]);
  });
});
