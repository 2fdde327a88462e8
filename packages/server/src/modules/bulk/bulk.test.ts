import {
  advanceResumes,
  assignResumes,
  copyResumes,
  moveResumes,
  tagResumes,
  transferStep,
} from '@jazb/core/contract/bulk';
import { getDashboard } from '@jazb/core/contract/dashboard';
import { getJob, listJobs } from '@jazb/core/contract/jobs';
import { listNotifications } from '@jazb/core/contract/notifications';
import { getBoard, moveResume } from '@jazb/core/contract/pipeline';
import { getPool, updatePool } from '@jazb/core/contract/pool';
import { getPublicJob, listCompanyJobs } from '@jazb/core/contract/public-jobs';
import { deleteResume, getResume, listResumes } from '@jazb/core/contract/resumes';
import { listTags } from '@jazb/core/contract/tags';
import { expect, test } from 'vitest';
import {
  apply,
  bytesOf,
  newCompany,
  newJob,
  newMember,
  newResume,
  newResumes,
  pdf,
  picking,
  rejection,
  teamOf,
} from '../../testing/factories';
import { anyone, queueIsIdle } from '../../testing/server';

const reviewerRights = ['jobs.view', 'resumes.view', 'resumes.move'];
const outcome = ({ doneCount, skipped }) => ({
  done: doneCount,
  ...Object.fromEntries(skipped.map(({ reason, count }) => [reason, count])),
});

async function countsOf(senior, job) {
  const { steps, archive } = await senior.call(getBoard, { id: job.id });
  return [...steps, archive].map(({ total }) => total);
}

test('one request moves what it may, and says what it skipped and why', async () => {
  const senior = await newCompany();
  const reviewer = await newMember(senior, reviewerRights);
  const steps = [
    { name: 'جدید', kind: 'new' },
    { name: 'مصاحبه', kind: 'interview', approverIds: [senior.userId] },
    { name: 'استخدام', kind: 'hired' },
  ];
  const job = await newJob(senior, { steps, users: teamOf(reviewer) });
  const viewed = await newJob(senior, {
    users: [{ userId: reviewer.userId, accessLevels: ['view'] }],
  });
  const [free, stale, guarded, last, archived] = await newResumes(senior, job, [
    {},
    { firstName: 'کهنه' },
    {},
    {},
    {},
  ]);
  const [readOnly] = await newResumes(senior, viewed, [{}]);
  const [hidden] = await newResumes(senior, await newJob(senior), [{ firstName: 'محرمانه' }]);
  for (const [id, index] of [
    [stale, 2],
    [guarded, 1],
    [last, 2],
  ]) {
    await senior.call(moveResume, { id, newStepId: job.steps[index].id });
  }
  await senior.call(moveResume, { id: archived, ...(await rejection(senior)) });

  const { selection } = picking(free, guarded, last, archived, readOnly, hidden);
  selection.resumes.push({ id: stale, fromStepId: job.steps[0].id });
  const result = await reviewer.call(advanceResumes, { selection });
  expect(outcome(result)).toEqual({
    done: 1,
    gone: 1,
    movedMeanwhile: 1,
    approversOnly: 1,
    lastStep: 1,
    archived: 1,
    noAccess: 1,
  });
  expect(result.skipped).toContainEqual(
    expect.objectContaining({
      text: 'A colleague has just moved them',
      resumes: [{ id: stale, name: 'کهنه فرهمندی' }],
    }),
  );
  expect(JSON.stringify(result)).not.toContain('محرمانه');
  expect(await countsOf(senior, job)).toEqual([0, 2, 2, 1]);

  const back = { ...picking(archived, readOnly), newStepId: job.steps[0].id };
  expect(outcome(await senior.call(moveResumes, back))).toEqual({ done: 1, otherJob: 1 });
  expect((await senior.call(getResume, { id: archived })).history[0].type).toBe('restored');
});

test('all that match are moved once each, beyond any page, except those left out', async () => {
  const senior = await newCompany();
  const job = await newJob(senior);
  const ids = await newResumes(
    senior,
    job,
    Array.from({ length: 240 }, (_, index) => ({ genderId: 1 + (index % 2) })),
  );
  const selection = { filter: { jobId: job.id, genderId: 1 }, exceptIds: [ids[0]] };
  expect(outcome(await senior.call(advanceResumes, { selection }))).toEqual({ done: 119 });
  await senior.call(advanceResumes, { selection: { filter: { jobId: job.id } } });
  expect(await countsOf(senior, job)).toEqual([0, 121, 119, 0, 0, 0]);

  const step = { jobId: job.id, stepId: job.steps[1].id };
  expect((await senior.attempt(transferStep, { ...step, newStepId: 1 })).errors).toHaveProperty([
    'rejectReasons.ids',
  ]);
  expect(await senior.call(transferStep, { ...step, ...(await rejection(senior)) })).toMatchObject({
    code: 204,
    doneCount: 121,
  });
  expect(await countsOf(senior, job)).toEqual([0, 0, 119, 0, 0, 121]);
  for (const empty of [{}, { resumes: [] }]) {
    expect((await senior.attempt(advanceResumes, { selection: empty })).code).toBe(422);
  }
});

test('two members who advance the same cards at once advance them once', async () => {
  const senior = await newCompany();
  const job = await newJob(senior);
  const ids = await newResumes(senior, job, [{}, {}, {}]);
  const selection = { resumes: ids.map((id) => ({ id, fromStepId: job.steps[0].id })) };
  const results = await Promise.all([1, 2].map(() => senior.call(advanceResumes, { selection })));
  expect(results.map(({ doneCount }) => doneCount).sort()).toEqual([0, 3]);
  expect(await countsOf(senior, job)).toEqual([0, 3, 0, 0, 0, 0]);
});

test('tags add up, and an assignee is told once and must be able to open the resumes', async () => {
  const senior = await newCompany();
  const reviewer = await newMember(senior, reviewerRights);
  const ids = await newResumes(senior, await newJob(senior, { users: teamOf(reviewer) }), [{}, {}]);
  const [closed] = await newResumes(senior, await newJob(senior), [{}]);
  const [first, second] = (await senior.call(listTags)).data;
  await senior.call(tagResumes, { ...picking(ids[0]), addIds: [first.id] });
  await senior.call(tagResumes, { ...picking(...ids), addIds: [first.id, second.id] });
  await senior.call(tagResumes, { ...picking(ids[1]), removeIds: [first.id] });
  const assigned = await senior.call(assignResumes, {
    ...picking(...ids, closed),
    assigneeId: reviewer.userId,
  });

  expect(outcome(assigned)).toEqual({ done: 2, assigneeHasNoAccess: 1 });
  expect(
    (await reviewer.call(listResumes, { assigneeIds: [reviewer.userId], sort: 'oldest' })).data,
  ).toMatchObject([
    { tags: [first, second], assignee: { id: reviewer.userId } },
    { tags: [second] },
  ]);
  const { history } = await senior.call(getResume, { id: ids[0] });
  expect(history.map(({ type }) => type)).toEqual(['assigned', 'tagged', 'tagged', 'received']);
  expect((await reviewer.call(listNotifications)).data).toMatchObject([
    { text: expect.stringContaining('2 resumes') },
  ]);
});

test('the pool keeps a candidate with their file for a later job, and is no job itself', async () => {
  const senior = await newCompany();
  const original = await newResume(senior, await newJob(senior));
  const pool = await senior.call(getPool);
  expect(outcome(await senior.call(copyResumes, picking(original.id)))).toEqual({ done: 1 });
  expect(outcome(await senior.call(copyResumes, picking(original.id)))).toEqual({
    done: 0,
    alreadyInJob: 1,
  });
  await senior.call(deleteResume, { id: original.id });
  await queueIsIdle();

  const later = await newJob(senior);
  await senior.call(copyResumes, { selection: { filter: { jobId: pool.jobId } }, jobId: later.id });
  const [{ id }] = (await senior.call(listResumes, { jobId: later.id })).data;
  const copy = await senior.call(getResume, { id });
  expect(copy).toMatchObject({ source: 'pool', mobile: original.mobile, isInPool: true });
  expect(await bytesOf(senior, copy.files[0])).toEqual(pdf);

  expect((await senior.call(listJobs)).total).toBe(2);
  expect((await senior.attempt(getJob, { id: pool.jobId })).code).toBe(404);
  expect(await senior.call(getDashboard)).toMatchObject({
    jobCount: 2,
    resumeCounts: { total: 1 },
  });
  const withoutPool = await newMember(senior, [...reviewerRights, 'jobs.all']);
  expect((await withoutPool.call(listResumes)).total).toBe(1);
  expect((await withoutPool.attempt(copyResumes, picking(id))).code).toBe(403);
  expect((await withoutPool.attempt(getResume, { id: copy.otherResumes[0].id })).code).toBe(403);
});

test('general applications reach the pool only while it is open', async () => {
  const senior = await newCompany();
  const { jobId } = await senior.call(getPool);
  const listing = () => anyone.call(listCompanyJobs, { slug: senior.slug });
  expect([(await listing()).generalJobId, (await apply({ id: jobId })).code]).toEqual([null, 404]);

  await senior.call(updatePool, { takesApplications: true });
  expect(await listing()).toMatchObject({ generalJobId: jobId, total: 0 });
  expect(await anyone.call(getPublicJob, { id: jobId })).toMatchObject({
    isGeneral: true,
    title: 'General application',
  });
  await apply({ id: jobId });
  expect((await senior.call(listResumes)).data).toMatchObject([{ job: { isPool: true } }]);

  await senior.call(updatePool, { takesApplications: false });
  expect((await apply({ id: jobId })).code).toBe(410);
});
