import { logOut } from '@jazb/core/contract/auth';
import { getFileLink } from '@jazb/core/contract/files';
import { updateJob } from '@jazb/core/contract/jobs';
import { getResume } from '@jazb/core/contract/resumes';
import { expect, test } from 'vitest';
import { storeUpload, sweepUploads } from '../../platform/storage/uploads';
import {
  fieldsOf,
  newCompany,
  newJob,
  newMember,
  newPerson,
  newResume,
  pdf,
  png,
} from '../../testing/factories';
import { origin, query, services } from '../../testing/server';

const linkOf = async (client, { id }) => origin + (await client.call(getFileLink, { id })).url;
const statusOf = async (url) => (await fetch(url)).status;

test('a file comes back whole, under its Persian name, and unable to run', async () => {
  const senior = await newCompany();
  const job = await newJob(senior);
  const response = await fetch(await linkOf(senior, (await newResume(senior, job)).files[0]));
  expect(Buffer.from(await response.arrayBuffer())).toEqual(pdf);
  expect(response.headers.get('content-disposition')).toContain(
    `filename*=UTF-8''${encodeURIComponent('رزومه.pdf')}`,
  );

  const svg = '<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>';
  const { files } = await newResume(senior, job, newPerson(), [['file', 'cv.png', svg]]);
  const { headers } = await fetch(await linkOf(senior, files[0]));
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': 'image/svg+xml',
    'x-content-type-options': 'nosniff',
    'content-security-policy': expect.stringMatching(/^sandbox;/),
  });
});

test('a link dies with its five minutes, with access to the job, and with its session', async () => {
  const senior = await newCompany();
  const member = await newMember(senior, ['resumes.view']);
  const job = await newJob(senior, { users: [{ userId: member.userId, accessLevels: ['view'] }] });
  const [file] = (await newResume(senior, job)).files;
  const [membersLink, seniorsLink] = [await linkOf(member, file), await linkOf(senior, file)];
  expect(await statusOf(membersLink)).toBe(200);
  expect(await statusOf(membersLink.replace(`-${file.id}-`, `-${file.id + 1}-`))).toBe(410);
  expect(Number(/token=(\d+)/.exec(membersLink)[1])).toBeLessThanOrEqual(Date.now() + 5 * 60_000);

  await senior.call(updateJob, { ...job, users: [] });
  expect(await statusOf(membersLink)).toBe(403);
  await senior.call(logOut);
  expect(await statusOf(seniorsLink)).toBe(401);
});

test('salary, national code and identity images need their own right, in later submissions too', async () => {
  const senior = await newCompany();
  const member = await newMember(senior, ['resumes.view', 'jobs.all']);
  const job = await newJob(senior, {
    fields: fieldsOf({
      expectedSalary: 'optional',
      nationalIdCode: 'optional',
      identityImages: 'optional',
    }),
  });
  const person = newPerson({ expectedSalary: 4_321_000, nationalIdCode: '1279045876' });
  const images = [['identityImages', 'card.png', png]];
  await newResume(senior, job, person, images);
  const resume = await newResume(senior, job, { ...person, lastName: 'دیگر' }, images);
  expect(resume).toMatchObject({
    hasHiddenDetails: false,
    laterSubmissions: [{ nationalIdCode: '1279045876' }],
  });

  const limited = await member.call(getResume, { id: resume.id });
  expect(limited.hasHiddenDetails).toBe(true);
  expect(JSON.stringify(limited)).not.toMatch(/43210000|1279045876|card\.png/);
  expect((await member.attempt(getFileLink, { id: resume.files[0].id })).code).toBe(403);
});

test('old Word and Excel files, and a PDF behind junk, are told by their content', async () => {
  const compound = (stream) =>
    Buffer.concat([
      Buffer.from('d0cf11e0a1b11ae1', 'hex'),
      Buffer.alloc(65_520),
      Buffer.from(stream, 'utf16le'),
    ]);
  const contents = [
    compound('WordDocument'),
    compound('Workbook'),
    compound('Installer'),
    Buffer.concat([Buffer.from('\r\n'), pdf]),
  ];
  const uploads = await Promise.all(
    contents.map((bytes) => storeUpload(services, { field: 'file', name: 'x' }, [bytes])),
  );
  expect(uploads.map(({ name }) => name)).toEqual(['x.doc', 'x.xls', 'x', 'x.pdf']);
});

test('the sweep removes what a crash left pending, and nothing recent', async () => {
  const [old, recent] = await Promise.all(
    [1, 2].map(() => storeUpload(services, { field: 'file', name: 'x' }, [pdf])),
  );
  await query`update pending_uploads set created_at = now() - interval '1 day' where key = ${old.key}`;
  await sweepUploads.run(services);
  await expect(services.storage.read(old.key)).rejects.toThrow('ENOENT');
  (await services.storage.read(recent.key)).destroy();
});
