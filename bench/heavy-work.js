// Each piece of work is given a server of its own, so that the peak of memory is its own.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { unzipSync } from 'fflate';
import { root } from '../scripts/lib/run.js';
import { clientOf, formOf, logIn } from './client.js';

/**
 * @typedef {{ count: number, seconds: number, megabytes: number }} Work
 * @typedef {(server: import('./servers.js').Server, truth: import('./truth.js').Truth) => Promise<Work>} Measure
 */

const importedRows = 50_000;
const uploads = { count: 20, bytes: 20 * 1024 * 1024 };
const applications = { count: 200, atOnce: 8 };

/**
 * @param {import('./servers.js').Server} server
 * @param {number} count
 * @param {() => Promise<unknown>} work
 * @returns {Promise<Work>}
 */
async function timed(server, count, work) {
  const start = performance.now();
  await work();
  return { count, seconds: (performance.now() - start) / 1000, megabytes: server.peakMegabytes() };
}

/** @type {(prefix: string, serial: number) => string} */
const mobileOf = (prefix, serial) => prefix + String(serial).padStart(7, '0');

/** @type {Measure} */
export async function exportHalf(server, { midDay, sinceMidDay }) {
  const senior = await logIn(server.origin, 'demo');
  /** @type {Buffer} */
  let workbook = Buffer.alloc(0);
  const work = await timed(server, sinceMidDay, async () => {
    const { url } = await senior.send('POST', '/api/v2/resume-exports', {
      selection: { filter: { from: midDay } },
    });
    workbook = (await senior.download(url)).bytes;
  });
  const sheet = Buffer.from(unzipSync(workbook)['xl/worksheets/sheet1.xml'] ?? []);
  let rows = 0;
  for (let at = sheet.indexOf('</row>'); at >= 0; at = sheet.indexOf('</row>', at + 1)) rows++;
  assert.equal(rows, sinceMidDay + 1);
  return work;
}

/** @type {Measure} */
export async function importSheet(server, { resumes, busiestJobId }) {
  const senior = await logIn(server.origin, 'demo');
  const lines = Array.from({ length: importedRows }, (_, index) => {
    const name = resumes[index % resumes.length]?.name.replace(' ', ',');
    return `${name},${mobileOf('0990', index)},row${index}@example.com,تهران,کارشناسی`;
  });
  const csv = new Blob([['نام,نام خانوادگی,موبایل,ایمیل,شهر,مدرک تحصیلی', ...lines].join('\n')]);

  return timed(server, importedRows, async () => {
    const form = formOf({ jobId: String(busiestJobId) }, csv, 'people.csv');
    const { id } = await senior.send('POST', '/api/v2/resume-imports', form);
    const path = `/api/v2/resume-imports/${id}`;
    const settled = async () => {
      for (;;) {
        const { body } = await senior.get(path);
        if (!['checking', 'adding'].includes(body.status)) return body;
        await setTimeout(1000);
      }
    };
    await senior.send('PUT', `${path}/columns`, { fields: (await settled()).fields });
    assert.equal((await settled()).counts.ready, importedRows);
    await senior.send('POST', `${path}/run`);
    assert.equal((await settled()).counts.added, importedRows);
  });
}

/** @type {Measure} */
export async function uploadAtOnce(server, { resumes, busiestJobId }) {
  const senior = await logIn(server.origin, 'demo');
  const start = Buffer.from('%PDF-1.7\n');
  const file = new Blob([start, randomBytes(uploads.bytes - start.length)]);
  const paths = resumes
    .filter(({ jobId }) => jobId === busiestJobId)
    .slice(0, uploads.count)
    .map(({ id }) => `/api/v2/resumes/${id}`);
  const work = await timed(server, uploads.count, () =>
    Promise.all(
      paths.map((path) => senior.send('POST', `${path}/files`, formOf({}, file, 'scan.pdf'))),
    ),
  );
  for (const path of paths) {
    assert.equal((await senior.get(path)).body.attachments.at(-1).size, uploads.bytes);
  }
  return work;
}

/** @type {Measure} */
export async function applyInCrowd(server, { busiestJobId }) {
  const [senior, visitor] = [await logIn(server.origin, 'demo'), clientOf(server.origin)];
  const pdf = new Blob([
    readFileSync(join(root, 'packages/server/src/testing/fixtures/resume.pdf')),
  ]);
  const total = async () => (await senior.get(`/api/v2/resumes?jobId=${busiestJobId}`)).body.total;
  const before = await total();
  let sent = 0;
  const applicant = async () => {
    while (sent < applications.count) {
      const person = { firstName: 'نگار', lastName: 'رستگار', mobile: mobileOf('0991', sent++) };
      const path = `/api/v2/public/jobs/${busiestJobId}/applications`;
      await visitor.send('POST', path, formOf(person, pdf, 'resume.pdf'));
    }
  };
  const work = await timed(server, applications.count, () =>
    Promise.all(Array.from({ length: applications.atOnce }, applicant)),
  );
  assert.equal(await total(), before + applications.count);
  return work;
}
