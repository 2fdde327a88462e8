import { listAuditLog } from '@jazb/core/contract/audit-log';
import { tagResumes } from '@jazb/core/contract/bulk';
import {
  dismissDuplicate,
  listDuplicates,
  mergeCandidates,
  undoMerge,
} from '@jazb/core/contract/duplicates';
import { addNote, listNotes } from '@jazb/core/contract/notes';
import { moveResume } from '@jazb/core/contract/pipeline';
import { getResume, listResumes } from '@jazb/core/contract/resumes';
import { listTags } from '@jazb/core/contract/tags';
import { expect, test } from 'vitest';
import {
  apply,
  bytesOf,
  newCompany,
  newJob,
  newMember,
  newPerson,
  newResume,
  newResumes,
  pdf,
  picking,
  teamOf,
} from '../../testing/factories';
import { queueIsIdle } from '../../testing/server';

test('suspects share an email or a national code, as far as the member may see', async () => {
  const senior = await newCompany();
  const member = await newMember(senior, ['jobs.view', 'resumes.view', 'resumes.edit']);
  const job = await newJob(senior, { users: teamOf(member) });
  const { email } = newPerson();
  const nationalIdCode = '0012345679';
  const [id] = await newResumes(senior, job, [
    { email, nationalIdCode },
    { nationalIdCode },
    { email: null },
  ]);
  await newResumes(senior, await newJob(senior), [{ email }]);
  const { candidateId, duplicateCount } = await senior.call(getResume, { id });
  const suspectsFor = async (client) =>
    (await client.call(listDuplicates, { id: candidateId })).suspects;

  const suspects = await suspectsFor(senior);
  expect(duplicateCount).toBe(2);
  expect(suspects).toMatchObject([
    { hasSameNationalCode: true, hasSameEmail: false },
    { hasSameEmail: true },
  ]);
  expect(await suspectsFor(member)).toEqual([]);
  expect(
    (await member.attempt(mergeCandidates, { id: candidateId, otherId: suspects[1].candidateId }))
      .code,
  ).toBe(403);

  await senior.call(dismissDuplicate, { id: suspects[0].candidateId, otherId: candidateId });
  expect(await suspectsFor(senior)).toEqual([suspects[1]]);
});

test('a merge joins two candidates, and undoing it gives each back what they had', async () => {
  const senior = await newCompany();
  const [job, otherJob, laterJob] = [
    await newJob(senior),
    await newJob(senior),
    await newJob(senior),
  ];
  const person = newPerson();
  const twin = newPerson({ email: person.email, firstName: 'نگارین' });
  const kept = await newResume(senior, job, person);
  const { id: foldedId, candidateId: otherId } = await newResume(senior, job, twin);
  const elsewhere = await newResume(senior, otherJob, twin);
  await senior.call(addNote, { id: foldedId, text: 'پیش از ادغام' });
  await senior.call(moveResume, { id: foldedId, newStepId: job.steps[2].id });
  await queueIsIdle();
  const before = await senior.call(getResume, { id: foldedId });
  const notesOf = async (id) => (await senior.call(listNotes, { id })).data.map(({ text }) => text);

  const merge = await senior.call(mergeCandidates, { id: kept.candidateId, otherId });
  const merged = await senior.call(getResume, { id: kept.id });
  expect(merged).toMatchObject({
    ...person,
    stepId: job.steps[0].id,
    files: kept.files,
    otherResumes: [{ id: elsewhere.id }],
    laterSubmissions: [{ firstName: 'نگارین', files: before.files }],
  });
  expect((await senior.call(listResumes, { jobId: job.id })).total).toBe(1);
  expect((await senior.call(listResumes, { jobId: job.id, q: twin.mobile })).data).toMatchObject([
    { id: kept.id },
  ]);
  await senior.call(addNote, { id: kept.id, text: 'پس از ادغام' });
  expect(await notesOf(kept.id)).toEqual(['پس از ادغام', 'پیش از ادغام']);
  const since = await newResume(senior, laterJob, twin);
  expect(since.candidateId).toBe(kept.candidateId);

  await senior.call(undoMerge, { id: merge.id });
  const after = await senior.call(getResume, { id: foldedId });
  expect(after).toEqual({
    ...before,
    history: [expect.objectContaining({ type: 'unmerged' }), ...before.history],
    otherResumeCount: 2,
    otherResumes: [
      expect.objectContaining({ id: since.id }),
      expect.objectContaining({ id: elsewhere.id }),
    ],
  });
  expect(await bytesOf(senior, after.files[0])).toEqual(pdf);
  expect([await notesOf(kept.id), await notesOf(foldedId)]).toEqual([
    ['پس از ادغام'],
    ['پیش از ادغام'],
  ]);
  expect(await senior.call(getResume, { id: kept.id })).toMatchObject({
    laterSubmissions: [],
    otherResumes: [],
  });
  expect((await senior.attempt(undoMerge, { id: merge.id })).code).toBe(404);
});

test('merges of merges are undone in turn', async () => {
  const senior = await newCompany();
  const job = await newJob(senior);
  const people = [newPerson(), newPerson(), newPerson()];
  const ids = await newResumes(senior, job, people);
  const [a, b, c] = await Promise.all(
    ids.map(async (id) => (await senior.call(getResume, { id })).candidateId),
  );
  const first = await senior.call(mergeCandidates, { id: b, otherId: c });
  const second = await senior.call(mergeCandidates, { id: a, otherId: b });
  await apply(job, people[2]);
  expect((await senior.call(listResumes)).total).toBe(1);

  expect((await senior.attempt(undoMerge, { id: first.id })).code).toBe(409);
  for (const { id } of [second, first]) await senior.call(undoMerge, { id });
  const { data } = await senior.call(listResumes, { sort: 'oldest' });
  expect(data.map(({ id, mobile }) => [id, mobile])).toEqual(
    ids.map((id, index) => [id, people[index].mobile]),
  );
});

test('a merge within a job joins the tags, and its undoing parts them, on the record', async () => {
  const senior = await newCompany();
  const job = await newJob(senior);
  const [kept, folded] = [await newResume(senior, job), await newResume(senior, job)];
  const [shared, theirs, later] = (await senior.call(listTags)).data.map(({ id }) => id);
  const tag = ({ id }, ...addIds) => senior.call(tagResumes, { ...picking(id), addIds });
  const tagsOf = async (resume) =>
    (await senior.call(getResume, resume)).tags.map(({ id }) => id).sort();
  await tag(kept, shared);
  await tag(folded, shared, theirs);

  const merge = await senior.call(mergeCandidates, {
    id: kept.candidateId,
    otherId: folded.candidateId,
  });
  expect(await tagsOf(kept)).toEqual([shared, theirs].sort());
  await tag(kept, later);
  await senior.call(undoMerge, merge);
  expect(await tagsOf(kept)).toEqual([shared, later].sort());
  expect(await tagsOf(folded)).toEqual([shared, theirs].sort());
  expect((await senior.call(listAuditLog, { category: 'deletion' })).data).toMatchObject([
    { type: 'mergeUndone', text: expect.stringContaining(kept.lastName) },
    { type: 'candidatesMerged' },
  ]);
});
