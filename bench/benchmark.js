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
import { copyForBaseline, measureReads } from './reads.js';
import { cli, withServer } from './servers.js';
import { readTruth } from './truth.js';
import { measureWidget } from './widget.js';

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
 * Adds resumes to those that are there, and measures what depends on their number.
 * @param {pg.Client} db
 * @param {NodeJS.ProcessEnv} env
 * @param {number} added
 * @returns {Promise<import('./figures.js').Size & { truth: import('./truth.js').Truth }>}
 */
async function growAndMeasure(db, env, added) {
  say(`seeding ${added} resumes`);
  const start = performance.now();
  execFileSync(process.execPath, [cli, 'seed', '--resumes', String(added)], { env });
  const seedSeconds = (performance.now() - start) / 1000;
  say('preparing');
  await withServer([cli, 'serve'], env, () => queueIsIdle(db));
  await makeSmallTeam(db);
  await copyForBaseline(db);
  // What autovacuum would otherwise do in the middle of the measuring.
  await db.query('vacuum analyze');
  const truth = await readTruth(db);
  say('timing requests');
  const reads = await measureReads(env, truth);
  say('exporting');
  const exported = await withServer([cli, 'serve'], env, (server) => exportHalf(server, truth));
  return { seedSeconds, reads, exported, truth };
}

/** @returns {Promise<void>} */
export async function runBenchmark() {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'jazb-bench-'));
  process.on('exit', () => rmSync(DATA_DIR, { recursive: true, force: true }));
  // Nothing else of this shell's, so that no real provider can be sent the made-up numbers.
  const env = { DATA_DIR, DATABASE_URL: await startPostgres() };
  const db = new pg.Client(env.DATABASE_URL);
  await db.connect();
  const postgres = (await db.query('show server_version')).rows[0].server_version.split(' ')[0];
  const small = await growAndMeasure(db, env, 10_000);
  const large = await growAndMeasure(db, env, 90_000);
  await db.end();

  /** @type {<Result>(doing: string, measure: (server: import('./servers.js').Server, truth: import('./truth.js').Truth) => Promise<Result>) => Promise<Result>} */
  const onNewServer = (doing, measure) => {
    say(doing);
    return withServer([cli, 'serve'], env, (server) => measure(server, large.truth));
  };
  const widget = await onNewServer('opening the widget', measureWidget);
  const imported = await onNewServer('importing', importSheet);
  const applied = await onNewServer('applying', applyInCrowd);
  const uploaded = await onNewServer('uploading', uploadAtOnce);

  const figures = describe({ postgres, small, large, widget, imported, uploaded, applied });
  console.log(figures);
  say('writing docs/performance.md');
  writeFigures(figures);
}
