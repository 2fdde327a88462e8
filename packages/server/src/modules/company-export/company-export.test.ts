import { createApiKey } from '@jazb/core/contract/api-keys';
import { listAuditLog } from '@jazb/core/contract/audit-log';
import { logOut } from '@jazb/core/contract/auth';
import { exportCompany } from '@jazb/core/contract/company-export';
import { addNote } from '@jazb/core/contract/notes';
import { createWebhook } from '@jazb/core/contract/webhooks';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import {
  apply,
  newCompany,
  newJob,
  newPerson,
  newResume,
  newResumes,
  pdf,
} from '../../testing/factories';
import { origin, query } from '../../testing/server';
import { rowsIn } from '../../testing/workbooks';

test('after its plan has ended, a company takes all that is its own, and no secret', async () => {
  const [senior, other] = [await newCompany(), await newCompany()];
  const job = await newJob(senior);
  const resume = await newResume(senior, job, newPerson(), [['file', '..\\a:b.pdf', pdf]]);
  await senior.call(addNote, { id: resume.id, text: 'یادداشت "محرمانه"\nخط دوم' });
  await newResumes(
    senior,
    job,
    Array.from({ length: 398 }, () => newPerson()),
  );
  const key = await senior.call(createApiKey, { name: 'کلید', rights: ['jobs.view'] });
  const url = `${origin.replace('127.0.0.1', 'localhost')}/healthz`;
  const webhook = await senior.call(createWebhook, { url, events: [], isEnabled: false });
  const theirs = await newResume(other, await newJob(other));
  await query`update companies set plan_ends_on = '2020-01-01' where id = ${senior.companyId}`;
  expect((await apply(job)).code).toBe(200);

  const link = origin + (await senior.call(exportCompany, {})).url;
  const archive = unzipSync(new Uint8Array(await (await fetch(link)).arrayBuffer()));
  const rowsOf = (table) =>
    strFromU8(archive[`data/${table}.jsonl`])
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));

  expect(new Set(rowsOf('resumes').map(({ id }) => id)).size).toBe(400);
  expect(await rowsIn(Buffer.from(archive['resumes.xlsx']))).toHaveLength(401);
  expect(rowsOf('notes')).toMatchObject([
    { resume_id: resume.id, text: 'یادداشت "محرمانه"\nخط دوم' },
  ]);
  expect(rowsOf('companies').map(({ id }) => id)).toEqual([senior.companyId]);
  const [path] = Object.keys(archive).filter((each) => each.startsWith(`files/${resume.id}/`));
  expect(path).toMatch(/^files\/\d+\/\d+-[^\\/:]*\.pdf$/);
  expect(Buffer.from(archive[path]).equals(pdf)).toBe(true);

  const everything = Object.entries(archive)
    .filter(([name]) => name.startsWith('data/'))
    .map(([, bytes]) => strFromU8(bytes))
    .join();
  const [{ digest }] = await query`select digest from api_keys where id = ${key.id}`;
  const [{ secret }] = await query`select secret from webhooks where id = ${webhook.id}`;
  for (const hidden of ['$argon2', digest, secret, theirs.mobile])
    expect(everything).not.toContain(hidden);

  await query`update companies set plan_ends_on = '2099-01-01' where id = ${senior.companyId}`;
  expect((await senior.call(listAuditLog, { category: 'export' })).data[0].text).toContain(
    'all of',
  );
  await senior.call(logOut, {});
  expect((await fetch(link)).status).toBe(401);
});
