// Real processes of the `jazb` command, in production mode, on a database and a bucket of their own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { createClient } from '@jazb/core/client';
import { register } from '@jazb/core/contract/auth';
import { createMessagePattern } from '@jazb/core/contract/message-patterns';
import { sendPatternToGroup } from '@jazb/core/contract/messages';
import { applyToJob } from '@jazb/core/contract/public-jobs';
import pg from 'pg';
import { expect, inject, onTestFinished } from 'vitest';
import { companyDetails, fieldsOf, newJob, newPerson, password, png } from './factories';
import { newBucket, newDatabase, newFolder } from './places';

/** Nothing is asserted about time. This only ends a wait for what will never come. */
export const patience = { timeout: 900_000 };
export const eventually = (read) => expect.poll(read, { timeout: 240_000, interval: 200 });

function run(args, settings) {
  const { PATH, JAZB_READER } = process.env;
  const env = { PATH, JAZB_READER, ...newFolder(), ...settings };
  const child = spawn(process.execPath, [inject('command'), ...args], { env });
  const exited = once(child, 'exit');
  const kill = () => {
    child.kill('SIGKILL');
    return exited;
  };
  onTestFinished(kill);
  return { output: child.stdout, errors: text(child.stderr), kill };
}

async function startProcess(command, settings) {
  const { output, errors, kill } = run([command], settings);
  const log = [];
  const origin = await new Promise((resolve, reject) => {
    createInterface(output).on('line', (line) => {
      log.push(JSON.parse(line));
      if (log.at(-1).msg === 'ready') resolve(log.at(-1).address);
    });
    errors.then((printed) => reject(new Error(printed)));
  });

  function as(grant) {
    const headers = grant ? { authorization: `Bearer ${grant.access_token}` } : {};
    const call = createClient({
      origin,
      getLocale: () => 'en',
      authorise: (send) => send(headers),
    });
    const attempt = (operation, input = {}) =>
      call(operation, input).catch(({ code, message }) => ({ code, message }));
    return { call: (operation, input = {}) => call(operation, input), attempt };
  }

  /** Code 0 means that no answer came. */
  function apply(job, person = newPerson(), bytes = png) {
    const body = new FormData();
    for (const [key, value] of Object.entries(person)) body.append(key, value);
    body.append('file', new Blob([bytes]), 'resume');
    const request = { method: 'POST', headers: { 'accept-language': 'en' }, body };
    return fetch(origin + applyToJob.path.replace('{id}', job.id), request)
      .then((response) => response.json())
      .catch(() => ({ code: 0 }));
  }

  return { origin, log, kill, as, apply, ...as() };
}

/** `given` settings take the place of its own. */
export async function newInstallation(given = {}) {
  const settings = {
    NODE_ENV: 'production',
    PORT: '0',
    PUBLIC_URL: 'https://jazb.example.com',
    SECRET_KEY: 'k'.repeat(32),
    METRICS_TOKEN: 'm'.repeat(16),
    ...(given.DATABASE_URL ? {} : await newDatabase()),
    ...(await newBucket()),
    ...given,
  };

  async function connect() {
    const client = new pg.Client(settings.DATABASE_URL).on('error', () => {});
    await client.connect();
    return client;
  }
  async function sql(query, ...values) {
    const client = await connect();
    return (await client.query(query, values).finally(() => client.end())).rows;
  }

  /** As if the five minutes for which a task may be held had passed. */
  const ageHeldTasks = () =>
    sql(`update pgboss.job set started_on = now() - interval '6 minutes' where state = 'active'`);

  /** Waits for every task that is due or to be retried, without the pauses between attempts. */
  const finishTasks = () =>
    eventually(async () => {
      await sql(`update pgboss.job set start_after = now() where state = 'retry'`);
      return sql(`select data, state, output from pgboss.job
        where state <> 'completed' and (start_after <= now() or state = 'retry') limit 5`);
    }).toEqual([]);

  return {
    settings,
    connect,
    sql,
    ageHeldTasks,
    finishTasks,
    serve: (extra) => startProcess('serve', { ...settings, ...extra }),
    work: () => startProcess('work', settings),
    print: (...args) => text(run(args, settings).output),
    /** If it fails, it is not tried again before `finishTasks`. */
    queueTask: (task) =>
      sql(
        `insert into pgboss.job (name, data, retry_limit, retry_delay)
        values ('chores', $1, 8, 3600)`,
        { task },
      ),
  };
}

/** A company, and a job of its own that takes a file. */
export async function openJob(server) {
  const person = newPerson();
  const grant = await server.call(register, { ...person, ...companyDetails, password });
  const fields = fieldsOf({ email: 'optional', file: 'required' });
  return { person, grant, job: await newJob(server.as(grant), { fields }) };
}

/** Sends an SMS, by a new pattern, to everyone who has applied. */
export async function textEveryone({ sql }, member) {
  const pattern = { name: newPerson().mobile, type: 'general', channel: 'sms', text: 'سلام' };
  const { id: patternId } = await member.call(createMessagePattern, pattern);
  const resumeIds = (await sql('select id from resumes')).map(({ id }) => id);
  return member.attempt(sendPatternToGroup, { patternId, resumeIds });
}

/** The entries of each kind, once every balance is seen to be the sum of what came before it. */
export async function ledgerOf({ sql }) {
  const entries = await sql(
    'select kind, amount::float8, balance::float8 from wallet_entries order by id',
  );
  let sum = 0;
  const counts = {};
  for (const { kind, amount, balance } of entries) {
    sum += amount;
    expect(balance).toBe(sum);
    counts[kind] = (counts[kind] ?? 0) + 1;
  }
  return counts;
}
