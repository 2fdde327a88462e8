import * as api from '@jazb/core/contract/spreadsheets';
import { expect } from 'vitest';
import { origin, upload } from './server';

export function csvOf(rows) {
  return rows.map((cells) => cells.join(',')).join('\n');
}

export function uploadSheet(employer, job, bytes, name = 'فهرست.csv') {
  return upload(api.createImport, { jobId: job.id }, [['file', name, bytes]], employer.token);
}

export async function settled(employer, id) {
  const read = () => employer.call(api.getImport, { id });
  await expect
    .poll(async () => (await read()).status, { timeout: 20_000 })
    .not.toMatch(/checking|adding/);
  return read();
}

/** Uploads a sheet and checks it with the guessed columns, or with `choices` in their place. */
export async function newImport(employer, job, bytes, choices = {}) {
  const { id, message } = await uploadSheet(employer, job, bytes);
  expect(id, message).toBeDefined();
  const { fields, dateOrder, salaryUnit } = await employer.call(api.getImport, { id });
  await employer.call(api.checkImport, { id, fields, dateOrder, salaryUnit, ...choices });
  return settled(employer, id);
}

export async function runImport(employer, { id }) {
  await employer.call(api.runImport, { id });
  return settled(employer, id);
}

export async function download({ url }) {
  const response = await fetch(origin + url);
  expect(response.status).toBe(200);
  return Buffer.from(await response.arrayBuffer());
}
