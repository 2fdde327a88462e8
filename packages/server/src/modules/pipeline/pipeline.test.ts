import { createJob } from '@jazb/core/contract/jobs';
import { getBoard, getBoardVersion, moveResume } from '@jazb/core/contract/pipeline';
import { applyToJob } from '@jazb/core/contract/public-jobs';
import { listRejectReasons } from '@jazb/core/contract/reject-reasons';
import { getResume, listResumes } from '@jazb/core/contract/resumes';
import { expect, test } from 'vitest';
import {
  fieldsOf,
  jobData,
  newCompany,
  newJob,
  newMember,
  newPerson,
  newResume,
} from '../../testing/factories';
import { anyone } from '../../testing/server';

const reviewerRights = ['jobs.view', 'resumes.view', 'resumes.move'];

test('a resume moves on, is rejected with reasons, and returns, all on the record', async () => {
  const senior = await newCompany();
  const job = await newJob(senior);
  const { id } = await newResume(senior, job);
  const [reason] = (await senior.call(listRejectReasons, { companyId: senior.companyId })).data;
  const move = (newStepId, rejectReasons) =>
    senior.attempt(moveResume, { id, newStepId, rejectReasons });
  const counts = async () => {
    const { steps, archive } = await senior.call(getBoard, { id: job.id });
    return [...steps, archive].map(({ total }) => total);
  };
  const { version } = await senior.call(getBoardVersion, { id: job.id });

  expect((await move(job.steps[1].id, { ids: [], description: '' })).code).toBe(211);
  expect(await counts()).toEqual([0, 1, 0, 0, 0, 0]);
  expect((await senior.call(getBoardVersion, { id: job.id })).version).toBeGreaterThan(version);

  expect((await move(1, { ids: [] })).errors).toEqual({
    'rejectReasons.ids': 'Choose at least one rejection reason',
  });
  await move(1, { ids: [reason.id], description: 'شاید بعداً' });
  expect(await counts()).toEqual([0, 0, 0, 0, 0, 1]);
  expect((await senior.call(listResumes, { stepId: 1 })).data).toMatchObject([
    { stepId: 1, lastStep: { id: job.steps[1].id }, rejectReasons: [reason] },
  ]);

  expect((await move((await newJob(senior)).steps[0].id)).code).toBe(404);
  await move(job.steps[1].id);
  expect(await senior.call(getResume, { id })).toMatchObject({
    stepId: job.steps[1].id,
    rejectReasons: [],
    history: [
      { type: 'restored', toStepName: 'First review', actorName: 'نگار فرهمندی' },
      { type: 'rejected', reasonNames: [reason.name], description: 'شاید بعداً' },
      { type: 'moved', fromStepName: 'New resumes' },
      { type: 'received', actorName: null },
    ],
  });
});

test('of two moves from the same step, one wins and the other is told', async () => {
  const senior = await newCompany();
  const job = await newJob(senior);
  const { id, stepId: fromStepId } = await newResume(senior, job);
  const answers = await Promise.all(
    [1, 2].map((index) =>
      senior.attempt(moveResume, { id, fromStepId, newStepId: job.steps[index].id }),
    ),
  );
  expect(answers.map(({ code }) => code).sort()).toEqual([211, 409]);
  expect((await senior.call(getResume, { id })).history).toHaveLength(2);
});

test("moving takes the role's right, the job's level, and the step's approval", async () => {
  const senior = await newCompany();
  const [approver, reviewer, reader] = await Promise.all(
    [1, 2, 3].map(() => newMember(senior, reviewerRights)),
  );
  const users = [
    { userId: approver.userId, accessLevels: ['review'] },
    { userId: reviewer.userId, accessLevels: ['review'] },
    { userId: reader.userId, accessLevels: ['view'] },
  ];
  const stepsApprovedBy = ({ userId }) => [
    { name: 'یک', kind: 'new' },
    { name: 'دو', kind: 'interview', approverIds: [userId] },
  ];
  expect(
    (await senior.attempt(createJob, { data: jobData, users, steps: stepsApprovedBy(reader) }))
      .errors,
  ).toHaveProperty(['steps.1.approverIds']);
  const job = await newJob(senior, { users, steps: stepsApprovedBy(approver) });
  const { id } = await newResume(senior, job);
  const moveBy = async (member, index) =>
    (await member.attempt(moveResume, { id, newStepId: job.steps[index].id })).code;

  expect([await moveBy(reader, 1), await moveBy(reviewer, 1)]).toEqual([403, 211]);
  expect((await reviewer.call(getBoard, { id: job.id })).steps).toMatchObject([
    { canMove: true, approverNames: [] },
    { canMove: false, approverNames: ['همکار فرهمندی'] },
  ]);
  expect([await moveBy(reviewer, 0), await moveBy(senior, 0), await moveBy(approver, 0)]).toEqual([
    403, 403, 211,
  ]);
});

test('a long column has an exact count, continues in the list, and is searchable', async () => {
  const senior = await newCompany();
  const job = await newJob(senior, { fields: fieldsOf() });
  const people = Array.from({ length: 28 }, (_, index) =>
    newPerson(index === 0 ? { firstName: 'كيميا' } : {}),
  );
  for (const person of people) await anyone.call(applyToJob, { id: job.id, ...person });

  const [column] = (await senior.call(getBoard, { id: job.id })).steps;
  const rest = await senior.call(listResumes, {
    jobId: job.id,
    stepId: column.id,
    cursor: column.nextCursor,
  });
  expect([column.total, column.data.length, rest.nextCursor]).toEqual([28, 25, null]);
  expect([...column.data, ...rest.data].map(({ mobile }) => mobile)).toEqual(
    people.map(({ mobile }) => mobile).reverse(),
  );
  for (const q of ['کیمیا', `+98 ${people[0].mobile.slice(1)}`]) {
    expect((await senior.call(getBoard, { id: job.id, q })).steps[0]).toMatchObject({
      total: 1,
      data: [{ firstName: 'كيميا' }],
    });
  }
});
