import { join } from 'node:path';
import { clientOf, logIn } from './client.js';
import { readsOf } from './requests.js';
import { cli, withServer } from './servers.js';

/**
 * @typedef {{ median: number, p95: number }} Timing
 * @typedef {import('./requests.js').Read & { timing: Timing, plain?: Timing }} Measured
 */

const turns = {
  quick: { warmUp: 50, timed: 30 },
  slow: { warmUp: 1, timed: 3 },
  baselineList: { warmUp: 3, timed: 11 },
  baselineSearch: { warmUp: 0, timed: 3 },
};

/**
 * @param {number[]} times
 * @returns {Timing}
 */
export function timingOf(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (/** @type {number} */ share) => sorted[Math.ceil(sorted.length * share) - 1] ?? 0;
  return { median: at(0.5), p95: at(0.95) };
}

/**
 * The answers are checked afterwards, so that checking takes no processor from the server.
 * @param {import('./client.js').Client} client
 * @param {(turn: number) => import('./requests.js').Request} requestAt
 * @param {{ warmUp: number, timed: number }} turns
 * @returns {Promise<Timing>}
 */
async function time(client, requestAt, { warmUp, timed }) {
  for (let turn = 0; turn < warmUp; turn++) await client.get(requestAt(timed + turn).path);
  const answers = [];
  for (let turn = 0; turn < timed; turn++) {
    const request = requestAt(turn);
    answers.push({ ...request, ...(await client.get(request.path)) });
  }
  for (const { path, check, body } of answers) {
    try {
      check(body);
    } catch (cause) {
      throw new Error(`A wrong answer to ${decodeURIComponent(path)}`, { cause });
    }
  }
  return timingOf(answers.map(({ ms }) => ms));
}

/**
 * The baseline has a table of its own, with each resume's text in its row.
 * @param {import('pg').Client} db
 * @returns {Promise<void>}
 */
export async function copyForBaseline(db) {
  await db.query(`
    drop schema if exists baseline cascade;
    create schema baseline;
    create table baseline.resumes as
      select resumes.id, resumes.company_id, job_id, step_id, first_name, last_name, mobile, email,
        headline, moved_at, text || '' as text
      from resumes join resume_search on resume_id = resumes.id order by resumes.id;
    alter table baseline.resumes add primary key (id);
    create index on baseline.resumes (company_id, moved_at, id);
    create index on baseline.resumes (company_id, job_id)`);
}

/**
 * @param {NodeJS.ProcessEnv} env
 * @param {import('./truth.js').Truth} truth
 * @returns {Promise<Measured[]>}
 */
export async function measureReads(env, truth) {
  /** @type {Measured[]} */
  const measured = [];
  await withServer([cli, 'serve'], env, async ({ origin }) => {
    const clients = {
      recruiter: await logIn(origin, 'recruiter'),
      interviewer: await logIn(origin, 'interviewer'),
      hr: await logIn(origin, 'hr'),
      visitor: clientOf(origin),
    };
    for (const read of readsOf(truth)) {
      const timing = await time(
        clients[read.caller],
        read.request,
        turns[read.isSlow ? 'slow' : 'quick'],
      );
      measured.push({ ...read, timing });
    }
  });
  await withServer([join(import.meta.dirname, 'baseline-server.js')], env, async ({ origin }) => {
    for (const read of measured) {
      const kind = read.name.startsWith('Search') ? 'baselineSearch' : 'baselineList';
      if (read.baseline) read.plain = await time(clientOf(origin), read.baseline, turns[kind]);
    }
  });
  return measured;
}
