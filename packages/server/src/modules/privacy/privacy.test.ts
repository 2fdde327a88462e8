import { listAuditLog } from '@jazb/core/contract/audit-log';
import { assignResumes, copyResumes } from '@jazb/core/contract/bulk';
import { mergeCandidates } from '@jazb/core/contract/duplicates';
import { createGuestLink } from '@jazb/core/contract/guests';
import { setJobStatus } from '@jazb/core/contract/jobs';
import { addNote } from '@jazb/core/contract/notes';
import { createOffer } from '@jazb/core/contract/offers';
import { moveResume } from '@jazb/core/contract/pipeline';
import {
  eraseCandidate,
  getCandidateExportLink,
  getRetention,
  updateRetention,
} from '@jazb/core/contract/privacy';
import { listResumes } from '@jazb/core/contract/resumes';
import { listImports } from '@jazb/core/contract/spreadsheets';
import { createTask } from '@jazb/core/contract/tasks';
import { sql } from 'drizzle-orm';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import {
  bytesOf,
  newCompany,
  newJob,
  newMember,
  newPerson,
  newResume,
  newResumes,
  pdf,
  picking,
  rejection,
  teamOf,
} from '../../testing/factories';
import { newImport, uploadSheet } from '../../testing/imports';
import { origin, query, queueIsIdle, services } from '../../testing/server';
import { eraseExpiredCandidates } from './retention';

/** A candidate who has left a trace in every place that can hold one. */
async function setUp() {
  const senior = await newCompany();
  const member = await newMember(senior, [
    'jobs.view',
    'resumes.view',
    'resumes.viewSensitive',
    'resumes.export',
    'resumes.delete',
  ]);
  const job = await newJob(senior, { users: teamOf(member) });
  const lastName = `ردپا${newPerson().mobile}`;
  const [person, twin] = [newPerson({ lastName }), newPerson({ lastName })];
  const resume = await newResume(senior, job, person);
  const folded = await newResume(senior, job, twin);
  const { id } = resume;
  await bytesOf(senior, folded.files[0], { download: true });
  await senior.call(mergeCandidates, { id: resume.candidateId, otherId: folded.candidateId });
  await senior.call(addNote, { id, text: `درباره ${lastName}`, mentionIds: [member.userId] });
  await senior.call(assignResumes, { ...picking(id), assigneeId: member.userId });
  await senior.call(createTask, {
    resumeId: id,
    title: `تماس با ${lastName}`,
    type: 'call',
    assigneeId: member.userId,
  });
  await senior.call(createGuestLink, { id, username: newPerson().email, duration: 1 });
  await senior.call(createOffer, { id, salary: 5, startDate: '2040-01-01', terms: lastName });
  await senior.call(copyResumes, picking(id));
  await queueIsIdle();
  return { senior, member, job, resume, traces: [lastName, person.mobile, twin.mobile] };
}

async function tablesHolding(traces) {
  const holding = [];
  for (const {
    name,
  } of await query`select tablename as name from pg_tables where schemaname = 'public'`) {
    const rows =
      await query`select from ${sql.identifier(name)} as row where row::text ~ ${traces.join('|')} limit 1`;
    if (rows.length > 0) holding.push(name);
  }
  return holding;
}

test("an export holds all of a candidate's data and files, for someone who may see it all", async () => {
  const { senior, member, resume, traces } = await setUp();
  const id = resume.candidateId;
  expect((await member.attempt(getCandidateExportLink, { id })).message).toContain('every job');

  const { url } = await senior.call(getCandidateExportLink, { id });
  const { 'data.json': json, ...files } = unzipSync(
    new Uint8Array(await (await fetch(origin + url)).arrayBuffer()),
  );
  const [inJob, inPool] = JSON.parse(strFromU8(json)).resumes;
  expect(inJob).toMatchObject({
    mobile: traces[1],
    laterSubmissions: [{ mobile: traces[2] }],
    notes: [{}],
    tasks: [{}],
    offers: [{ salary: 5 }],
  });
  expect(inJob.messages.map(({ recipient }) => recipient)).toContain(resume.email);
  expect(inPool.job.isPool).toBe(true);
  expect(strFromU8(json)).not.toMatch(/storageKey|tokenHash|\/guest\//);
  expect(Object.values(files).map(Buffer.from)).toEqual([pdf, pdf, pdf]);
  expect((await senior.call(listAuditLog, { category: 'export' })).data[0].type).toBe(
    'candidateExported',
  );
});

test('erasing leaves no trace in any table or in storage, and spares everyone else', async () => {
  const { senior, member, job, resume, traces } = await setUp();
  const bystander = await newResume(senior, job);
  const stored =
    await query`select storage_key as key from files where company_id = ${senior.companyId} and resume_id <> ${bystander.id}`;
  expect(await tablesHolding(traces)).toEqual(
    expect.arrayContaining([
      'resume_search',
      'messages',
      'outbox',
      'notifications',
      'audit_log',
      'folded_resumes',
    ]),
  );
  expect((await member.attempt(eraseCandidate, { id: resume.candidateId })).code).toBe(403);

  await senior.call(eraseCandidate, { id: resume.candidateId });
  await queueIsIdle();
  expect(await tablesHolding(traces)).toEqual([]);
  for (const { key } of stored) await expect(services.storage.read(key)).rejects.toThrow();
  expect(await bytesOf(senior, bystander.files[0])).toEqual(pdf);
  const log = (await senior.call(listAuditLog)).data;
  expect(log[0].text).toBe('Erased a candidate');
  for (const named of ['fileDownloaded', 'candidatesMerged']) {
    expect(log.find(({ type }) => type === named).text).toContain('(erased)');
  }
});

test('retention erases only those long left alone, and never the hired or the waiting', async () => {
  const [senior, keeper] = [await newCompany(), await newCompany()];
  const [open, closed] = [await newJob(senior), await newJob(senior)];
  const [waiting, rejected] = await newResumes(senior, open, [{}, {}]);
  const [hired, , noted] = await newResumes(senior, closed, [{}, {}, {}]);
  const keepersJob = await newJob(keeper);
  const [kept] = await newResumes(keeper, keepersJob, [{}]);
  await senior.call(moveResume, { id: rejected, ...(await rejection(senior)) });
  await keeper.call(moveResume, { id: kept, ...(await rejection(keeper)) });
  await senior.call(moveResume, { id: hired, newStepId: closed.steps.at(-1).id });
  await senior.call(setJobStatus, { id: closed.id, isActive: false });
  await query`update resume_history set at = now() - interval '13 months' where company_id in (${senior.companyId}, ${keeper.companyId})`;
  await senior.call(addNote, { id: noted, text: 'تازه' });

  expect(await senior.call(getRetention, { months: 12 })).toMatchObject({
    months: null,
    dueCount: 2,
  });
  expect((await senior.call(getRetention, { months: 14 })).dueCount).toBe(0);
  await senior.call(updateRetention, { months: 12 });
  await eraseExpiredCandidates.run(services);
  expect((await senior.call(listResumes, { sort: 'oldest' })).data.map(({ id }) => id)).toEqual([
    waiting,
    hired,
    noted,
  ]);
  expect((await keeper.call(listResumes)).total).toBe(1);
  expect((await senior.call(listAuditLog)).data[0]).toMatchObject({
    actorName: 'Automatic',
    text: 'Erased candidates whose retention period had passed, 2 in all',
  });
});

test('erasing deletes the uploaded sheets that hold the candidate, checked or not', async () => {
  const senior = await newCompany();
  const job = await newJob(senior);
  const { candidateId, mobile } = await newResume(senior, job);
  const sheetWith = (number) => Buffer.from(`نام,نام خانوادگی,موبایل\nسارا,راد,${number}\n`);
  await newImport(senior, job, sheetWith(mobile));
  await uploadSheet(senior, job, sheetWith(mobile.slice(1)));
  const other = await newImport(senior, job, sheetWith(newPerson().mobile));
  const stored =
    await query`select storage_key as key from resume_imports where job_id = ${job.id} and id <> ${other.id}`;
  expect(stored).toHaveLength(2);

  await senior.call(eraseCandidate, { id: candidateId });
  await queueIsIdle();
  expect((await senior.call(listImports)).data).toMatchObject([{ id: other.id }]);
  expect(await tablesHolding([mobile.slice(1)])).toEqual([]);
  for (const { key } of stored) await expect(services.storage.read(key)).rejects.toThrow();
});
