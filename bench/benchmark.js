// The method is described in docs/performance.md, where the figures are written too.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { startPostgres } from '../scripts/lib/postgres.js';
import { describe, writeFigures } from './figures.js';
import { applyInCrowd, exportHalf, importSheet, uploadAtOnce } from './heavy-work.js';
import { copyForBaseline, measureReads, timingOf } from './reads.js';
import { cli, withServer } from './servers.js';
import { bySize, inTurns, withBothServers } from './sizes.js';
import { readTruth } from './truth.js';
import { measureWidget } from './widget.js';

/** The large company grows from a small one, and so has the same busiest job. */
const seedings = { small: [10_000], large: [10_000, 90_000] };
const exportTurns = 5;

/** @type {(doing: string) => void} */
const say = (doing) => console.error(`${Math.round(performance.now() / 1000)} s: ${doing}…`);

/**
 * The demo's files are read by the queue, which changes what searches find.
 * @param {pg.Client} db
 * @returns {Promise<void>}
 */
async function queueIsIdle(db) {
  const due = `select from pgboss.job where state < 'completed' and start_after <= now()
    and name not like '\\_\\_pgboss%' limit 1`;
  while ((await db.query(due)).rowCount) await setTimeout(200);
}

/**
 * Leaves the interviewer only the demo's own small jobs, whose resumes are lost among the rest.
 * @param {pg.Client} db
 * @returns {Promise<void>}
 */
async function makeSmallTeam(db) {
  await db.query(`delete from job_members
    where user_id = (select id from users where email = 'interviewer@example.com')
      and job_id in (select job_id from resumes group by 1 having count(*) > 100)`);
}

/**
 * A company in a PostgreSQL of its own.
 * @param {import('./sizes.js').Size} size
 * @returns {Promise<import('./sizes.js').Company & { seedSeconds: number, postgres: string }>}
 */
async function prepare(size) {
  say(`seeding the ${size} company`);
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'jazb-bench-'));
  process.on('exit', () => rmSync(DATA_DIR, { recursive: true, force: true }));
  // Nothing else of this shell's, so that no real provider can be sent the made-up numbers.
  const env = { DATA_DIR, DATABASE_URL: await startPostgres() };
  const start = performance.now();
  for (const added of seedings[size]) {
    execFileSync(process.execPath, [cli, 'seed', '--resumes', String(added)], { env });
  }
  const seedSeconds = (performance.now() - start) / 1000;

  const db = new pg.Client(env.DATABASE_URL);
  await db.connect();
  await withServer([cli, 'serve'], env, () => queueIsIdle(db));
  await makeSmallTeam(db);
  await copyForBaseline(db);
  // What autovacuum would otherwise do in the middle of the measuring.
  await db.query('vacuum analyze');
  const truth = await readTruth(db);
  const postgres = (await db.query('show server_version')).rows[0].server_version.split(' ')[0];
  await db.end();
  return { env, truth, seedSeconds, postgres };
}

/**
 * @param {import('./sizes.js').BySize<import('./sizes.js').Company>} companies
 * @returns {Promise<import('./sizes.js').BySize<import('./heavy-work.js').Work>>} the median time, and the peak of memory over all the turns
 */
async function measureExports(companies) {
  const works = await withBothServers([cli, 'serve'], companies, (servers) =>
    inTurns(exportTurns, (size) => exportHalf(servers[size], companies[size].truth)),
  );
  return bySize((size) => ({
    count: companies[size].truth.sinceMidDay,
    seconds: timingOf(works[size].map(({ seconds }) => seconds)).median,
    megabytes: Math.max(...works[size].map(({ megabytes }) => megabytes)),
  }));
}

/** @returns {Promise<void>} */
export async function runBenchmark() {
  const companies = await bySize(prepare);
  const { env, truth, seedSeconds, postgres } = companies.large;
  say('timing requests');
  const reads = await measureReads(companies);
  say('exporting');
  const exported = await measureExports(companies);

  /** @type {<Result>(doing: string, measure: (server: import('./servers.js').Server, truth: import('./truth.js').Truth) => Promise<Result>) => Promise<Result>} */
  const onNewServer = (doing, measure) => {
    say(doing);
    return withServer([cli, 'serve'], env, (server) => measure(server, truth));
  };
  const widget = await onNewServer('opening the widget', measureWidget);
  const imported = await onNewServer('importing', importSheet);
  const applied = await onNewServer('applying', applyInCrowd);
  const uploaded = await onNewServer('uploading', uploadAtOnce);

  const figures = describe({
    postgres,
    seedSeconds,
    reads,
    exported,
    widget,
    imported,
    uploaded,
    applied,
  });
  console.log(figures);
  say('writing docs/performance.md');
  writeFigures(figures);
}
