import { join } from 'node:path';
import { clientOf, logIn } from './client.js';
import { readsOf } from './requests.js';
import { cli } from './servers.js';
import { bySize, inTurns, withBothServers } from './sizes.js';

/**
 * @typedef {import('./sizes.js').Size} Size
 * @typedef {{ median: number, p95: number }} Timing
 * @typedef {import('./sizes.js').BySize<Timing>} Timings
 * @typedef {import('./requests.js').Read & { timing: Timings, plain?: Timings }} Measured
 */

const turns = {
  quick: { warmUp: 50, timed: 30 },
  slow: { warmUp: 2, timed: 9 },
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
 * @param {(size: Size) => import('./client.js').Client} clientAt
 * @param {(size: Size, turn: number) => import('./requests.js').Request} requestAt
 * @param {{ warmUp: number, timed: number }} turns
 * @returns {Promise<Timings>}
 */
async function time(clientAt, requestAt, { warmUp, timed }) {
  await inTurns(warmUp, (size, turn) => clientAt(size).get(requestAt(size, timed + turn).path));
  const answers = await inTurns(timed, async (size, turn) => {
    const request = requestAt(size, turn);
    return { ...request, ...(await clientAt(size).get(request.path)) };
  });
  for (const { path, check, body } of Object.values(answers).flat()) {
    try {
      check(body);
    } catch (cause) {
      throw new Error(`A wrong answer to ${decodeURIComponent(path)}`, { cause });
    }
  }
  return bySize((size) => timingOf(answers[size].map(({ ms }) => ms)));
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
 * @param {import('./sizes.js').BySize<import('./sizes.js').Company>} companies
 * @returns {Promise<Measured[]>}
 */
export async function measureReads(companies) {
  const reads = await bySize((size) => readsOf(companies[size].truth));
  const readAt = (/** @type {Size} */ size, /** @type {number} */ index) =>
    /** @type {Required<import('./requests.js').Read>} */ (reads[size][index]);
  /** @type {Measured[]} */
  const measured = [];
  await withBothServers([cli, 'serve'], companies, async (servers) => {
    const clients = await bySize(async (size) => {
      const { origin } = servers[size];
      return {
        recruiter: await logIn(origin, 'recruiter'),
        interviewer: await logIn(origin, 'interviewer'),
        hr: await logIn(origin, 'hr'),
        visitor: clientOf(origin),
      };
    });
    for (const [index, read] of reads.large.entries()) {
      const timing = await time(
        (size) => clients[size][read.caller],
        (size, turn) => readAt(size, index).request(turn),
        turns[read.isSlow ? 'slow' : 'quick'],
      );
      measured.push({ ...read, timing });
    }
  });
  const baseline = join(import.meta.dirname, 'baseline-server.js');
  await withBothServers([baseline], companies, async (servers) => {
    for (const [index, read] of measured.entries()) {
      if (!read.baseline) continue;
      read.plain = await time(
        (size) => clientOf(servers[size].origin),
        (size, turn) => readAt(size, index).baseline(turn),
        turns[read.name.startsWith('Search') ? 'baselineSearch' : 'baselineList'],
      );
    }
  });
  return measured;
}
