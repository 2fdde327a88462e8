import { grantableRights } from '@jazb/core/access';
import * as api from '@jazb/core/contract/mass-upload';
import { getPool } from '@jazb/core/contract/pool';
import { eraseCandidate } from '@jazb/core/contract/privacy';
import { getResume, listResumes } from '@jazb/core/contract/resumes';
import { expect, test } from 'vitest';
import {
  docx,
  messagesTo,
  newCompany,
  newJob,
  newMember,
  newPerson,
  newResume,
  pdf,
  png,
} from '../../testing/factories';
import { madePdf, pageOf } from '../../testing/made-files';
import { origin, query, queueIsIdle, services, upload } from '../../testing/server';
import { sweepUploadBatches } from './discard';

const resumeOf = (name, ...lines) => madePdf([pageOf(name, ...lines)]);
const sara = resumeOf(
  'Sara Karimi',
  '0912 000 1122',
  'sara@example.com',
  'Education',
  'MSc in Geology, Yazd University',
);
const damaged = Buffer.from('%PDF-1.7 and nothing more');
const typed = {
  firstName: 'نیما',
  lastName: 'راد',
  mobile: '۰۹۳۵ ۰۰۰ ۱۱۲۲',
  email: 'Nima@example.com',
};

async function newBatch(...files) {
  const senior = await newCompany();
  const job = await newJob(senior);
  const { id } = await senior.call(api.startUploadBatch, { jobId: job.id });
  const add = (bytes, name = 'رزومه.pdf') =>
    upload(api.addUploadRow, { id }, [['file', name, bytes]], senior.token);
  const rows = async () => {
    await queueIsIdle();
    return (await senior.call(api.getUploadBatch)).batch?.rows;
  };
  const resumes = async (q = undefined) =>
    (await senior.call(listResumes, { jobId: job.id, q })).data;
  const keys = () => query`select storage_key from upload_rows where batch_id = ${id}`;
  for (const file of files) await add(file);
  return { senior, job, id, add, rows, resumes, keys };
}

const isPending = async ({ storage_key }) =>
  (await query`select 1 from pending_uploads where key = ${storage_key}`).length > 0;

test('files are read into rows, which become resumes only when all are complete and submitted', async () => {
  const { senior, id, rows, resumes, keys } = await newBatch(sara, damaged);
  const [read, unread] = await rows();
  expect(read).toMatchObject({
    status: 'parsed',
    firstName: 'Sara',
    mobile: '09120001122',
    isReady: true,
  });
  expect(unread).toMatchObject({ status: 'corrupt', isReady: false });
  expect(Object.keys(unread.errors).sort()).toEqual(['email', 'firstName', 'lastName', 'mobile']);

  await senior.call(api.updateUploadRow, { ...typed, id: unread.id, email: 'nima@' });
  expect((await rows())[1]).toMatchObject({
    mobile: '09350001122',
    email: 'nima@',
    isReady: false,
  });
  expect((await senior.attempt(api.submitUploadBatch, { id })).code).toBe(422);
  expect(await resumes()).toEqual([]);

  await senior.call(api.updateUploadRow, { ...typed, id: unread.id });
  const stored = await keys();
  expect(await senior.call(api.submitUploadBatch, { id })).toMatchObject({ added: 2, left: 0 });
  expect(await rows()).toBeUndefined();
  expect(await Promise.all(stored.map(isPending))).toEqual([false, false]);
  expect((await senior.attempt(api.submitUploadBatch, { id })).code).toBe(404);
  expect(await resumes('nima@example.com')).toMatchObject([{ mobile: '09350001122' }]);
  const [found] = await resumes('Yazd');
  expect(await senior.call(getResume, { id: found.id })).toMatchObject({
    source: 'upload',
    degreeId: 5,
    records: { education: [{ field: 'Geology' }] },
    files: [{ name: 'رزومه.pdf', size: sara.length }],
  });
  expect(await messagesTo('09120001122')).toEqual([]);
});

test('a number that is in two rows holds both back, and one already in the job overwrites nothing', async () => {
  const known = newPerson();
  const { senior, job, id, rows } = await newBatch(
    sara,
    resumeOf('Sara Karimi', '+98 912 000 1122', 'other@example.com'),
    resumeOf('Reza Ahmadi', known.mobile, 'reza@example.com'),
  );
  const resume = await newResume(senior, job, known);
  const [first, second, returning] = await rows();
  expect([first.repeatedRowId, second.repeatedRowId]).toEqual([second.id, first.id]);
  expect(returning).toMatchObject({ existingResumeId: resume.id, isReady: true });

  const answer = await senior.call(api.submitUploadBatch, { id, readyOnly: true });
  expect(answer).toMatchObject({ added: 0, addedToExisting: 1, left: 2 });
  expect(await senior.call(getResume, { id: resume.id })).toMatchObject({
    firstName: known.firstName,
    laterSubmissions: [{ firstName: 'Reza' }],
  });
  await senior.call(api.removeUploadRow, { id: second.id });
  expect(await rows()).toMatchObject([{ id: first.id, isReady: true }]);
});

test('a batch takes only PDFs, each once, and at most 500', async () => {
  const { id, add, rows, senior } = await newBatch(sara);
  expect(await add(docx, 'disguised.pdf')).toMatchObject({
    code: 422,
    message: 'Invalid format: choose a PDF file',
  });
  expect(await add(sara, 'copy.pdf')).toMatchObject({ code: 200, isRepeat: true });
  expect(await rows()).toHaveLength(1);
  await query`insert into upload_rows (company_id, batch_id, file_name, size, storage_key, sha256)
    select ${senior.companyId}::integer, ${id}::integer, 'a.pdf', 1, n, n from generate_series(1, 498) as n`;
  expect((await add(pdf)).code).toBe(200);
  expect(await add(damaged)).toMatchObject({
    code: 409,
    message: 'An upload can hold at most 500 files',
  });
});

test('a new upload waits until the earlier one is discarded, with its files', async () => {
  const { senior, job, id, keys } = await newBatch(sara);
  const [file] = await keys();
  expect((await senior.attempt(api.startUploadBatch, { jobId: job.id })).code).toBe(409);
  await senior.call(api.discardUploadBatch, { id });
  expect(await isPending(file)).toBe(true);
  expect((await senior.attempt(api.startUploadBatch, { jobId: job.id })).code).toBe(200);
});

test("a batch is its uploader's alone, and goes only to a job or pool that they may add to", async () => {
  const { senior, job, id, rows } = await newBatch(sara);
  const [row] = await rows();
  const colleague = await newMember(senior, grantableRights);
  expect((await colleague.call(api.getUploadBatch)).batch).toBeNull();
  expect((await colleague.attempt(api.getUploadRowLink, { id: row.id })).code).toBe(403);
  expect((await colleague.attempt(api.submitUploadBatch, { id })).code).toBe(403);
  const outsider = await newMember(senior, ['jobs.view', 'resumes.view', 'resumes.edit']);
  expect((await outsider.attempt(api.startUploadBatch, { jobId: job.id })).code).toBe(403);
  expect((await outsider.attempt(api.addResume, { ...typed, jobId: job.id })).code).toBe(403);

  const { url } = await senior.call(api.getUploadRowLink, { id: row.id });
  expect(Buffer.from(await (await fetch(origin + url)).arrayBuffer())).toEqual(sara);
  expect((await fetch(origin + url.replace('upload-rows', 'files'))).status).toBe(410);

  const { jobId } = await senior.call(getPool);
  await senior.call(api.changeUploadBatchJob, { id, jobId });
  await senior.call(api.submitUploadBatch, { id });
  expect((await senior.call(listResumes, { jobId })).data).toHaveLength(1);
  expect((await fetch(origin + url)).status).toBe(404);
});

test('erasing a candidate takes their unsubmitted row, and an untouched batch is swept', async () => {
  const { senior, id, rows, keys } = await newBatch(sara, damaged);
  await rows();
  const { candidateId } = await newResume(
    senior,
    await newJob(senior),
    newPerson({ mobile: '09120001122' }),
  );
  const files = await keys();
  await senior.call(eraseCandidate, { id: candidateId });
  await sweepUploadBatches.run(services);
  expect(await rows()).toMatchObject([{ status: 'corrupt' }]);

  await query`update upload_batches set changed_at = now() - interval '15 days' where id = ${id}`;
  await sweepUploadBatches.run(services);
  expect(await rows()).toBeUndefined();
  expect(await Promise.all(files.map(isPending))).toEqual([true, true]);
});

test('one resume is added by hand, from a file of any resume format or from none', async () => {
  const { senior, job, resumes } = await newBatch();
  const send = (operation, input, name, bytes) =>
    upload(operation, input, [['file', name, bytes]], senior.token);
  const found = await send(api.readResumeFile, {}, 'a.pdf', sara);
  expect(found).toEqual({
    code: 200,
    message: 'Done',
    status: 'parsed',
    firstName: 'Sara',
    lastName: 'Karimi',
    mobile: '09120001122',
    email: 'sara@example.com',
  });
  expect(await send(api.readResumeFile, {}, 'a.png', png)).toMatchObject({ status: 'no-text' });

  const input = { ...typed, jobId: job.id };
  expect((await send(api.addResume, input, 'a.pdf', Buffer.from('text'))).errors).toHaveProperty(
    'file',
  );
  const { id } = await send(api.addResume, input, 'a.pdf', sara);
  expect((await senior.attempt(api.addResume, input)).errors).toHaveProperty('mobile');
  await senior.call(api.addResume, { ...input, mobile: newPerson().mobile, email: '' });
  await queueIsIdle();
  expect(await resumes()).toHaveLength(2);
  expect(await resumes('Geology')).toMatchObject([{ id, firstName: 'نیما', source: 'manual' }]);
});
