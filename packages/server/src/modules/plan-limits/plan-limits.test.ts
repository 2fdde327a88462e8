import { createChecklist } from '@jazb/core/contract/checklists';
import { listCompetencies } from '@jazb/core/contract/competencies';
import { acceptInvitation, invite, resendInvitation } from '@jazb/core/contract/invitations';
import { copyJob, createJob, setJobStatus, updateJob } from '@jazb/core/contract/jobs';
import { addMember } from '@jazb/core/contract/members';
import { createMessagePattern } from '@jazb/core/contract/message-patterns';
import { getPlanUsage } from '@jazb/core/contract/plan-usage';
import { getPublicJob } from '@jazb/core/contract/public-jobs';
import { getPublicTest } from '@jazb/core/contract/public-tests';
import { cancelRequest, createRequest } from '@jazb/core/contract/requests';
import { copyRole, createRole, deleteRole } from '@jazb/core/contract/roles';
import { createScoringCard } from '@jazb/core/contract/scoring-cards';
import { sendTest } from '@jazb/core/contract/sittings';
import { createStepTemplate, updateStepTemplate } from '@jazb/core/contract/step-templates';
import { createTest, setJobTest, setTestOpen } from '@jazb/core/contract/tests';
import { expect, test } from 'vitest';
import {
  jobData,
  newCompany,
  newJob,
  newPerson,
  newResume,
  password,
  picking,
  requestDetails,
} from '../../testing/factories';
import { limitTo } from '../../testing/plans';
import { anyone, clientOf, query, useSettings } from '../../testing/server';
import { paper } from '../../testing/sittings';

const adders = {
  activeJobCount: () => [createJob, { data: jobData }],
  userCount: (name, { roleId }) =>
    name % 2
      ? [invite, { username: newPerson().email, roleId }]
      : [addMember, { ...newPerson(), password, roleId }],
  roleCount: (name) => [createRole, { name: `نقش ${name}`, rights: [] }],
  messagePatternCount: (name) => [
    createMessagePattern,
    { name: `الگو ${name}`, type: 'general', channel: 'sms', text: 'سلام' },
  ],
  customTestCount: (name) => [createTest, { ...paper, name: `آزمون ${name}` }],
  checklistCount: (name) => [createChecklist, { name: `فهرست ${name}`, items: [{ text: 'یک' }] }],
  scoringCardCount: (name, { competencyId }) => [
    createScoringCard,
    { name: `کارت ${name}`, competencies: [{ competencyId, weight: 1 }] },
  ],
  recruitmentRequestCount: () => [createRequest, requestDetails],
};

test.each(Object.keys(adders))(
  'of five at once for the last two places of %s, two get in',
  async (limit) => {
    const senior = await newCompany();
    const known = {
      roleId: senior.roleId,
      competencyId: (await senior.call(listCompetencies, {})).data[0].id,
    };
    const most = (await senior.call(getPlanUsage, {}))[limit] + 2;
    await limitTo(senior, { [limit]: most });

    const answers = await Promise.all(
      [1, 2, 3, 4, 5].map((name) => senior.attempt(...adders[limit](name, known))),
    );
    expect(answers.map(({ code }) => code).sort()).toEqual([200, 200, 409, 409, 409]);
    expect(answers.find(({ code }) => code === 409).message).toMatch(
      new RegExp(`at most ${most}\\..*Financial menu`),
    );
    expect((await senior.call(getPlanUsage, {}))[limit]).toBe(most);

    useSettings({ BILLING: 'off' });
    expect((await senior.attempt(...adders[limit](6, known))).code).toBe(200);
  },
);

test('only an active job takes a place, and closing one frees it', async () => {
  const senior = await newCompany();
  await limitTo(senior, { activeJobCount: 1 });
  const [first, draft] = [await newJob(senior), await newJob(senior, { isActive: false })];
  const activate = async ({ id }) =>
    (await senior.attempt(setJobStatus, { id, isActive: true })).code;
  expect((await senior.attempt(copyJob, first)).code).toBe(200);
  expect([await activate(draft), await activate(first)]).toEqual([409, 204]);
  await query`update jobs set deactivate_at = now() - interval '1 second' where id = ${first.id}`;
  expect([await activate(draft), await activate(first)]).toEqual([204, 409]);
});

test('what is deleted, cancelled or expired frees its place, and a copy takes one', async () => {
  const senior = await newCompany();
  const { roleCount } = await senior.call(getPlanUsage, {});
  await limitTo(senior, { roleCount: roleCount + 1, recruitmentRequestCount: 1, userCount: 2 });
  const role = await senior.call(createRole, { name: 'تازه', rights: [] });
  expect((await senior.attempt(copyRole, role)).code).toBe(409);
  await senior.call(deleteRole, role);
  await senior.call(createRole, { name: 'دیگر', rights: [] });

  await senior.call(cancelRequest, {
    id: (await senior.call(createRequest, requestDetails)).id,
    round: 1,
  });
  await senior.call(createRequest, requestDetails);

  const inviteOne = () =>
    senior.call(invite, { username: newPerson().email, roleId: senior.roleId });
  const lapsed = await inviteOne();
  await query`update invitations set expires_at = now() - interval '1 second' where id = ${lapsed.id}`;
  const { link } = await inviteOne();
  expect((await senior.attempt(resendInvitation, { id: lapsed.id })).code).toBe(409);

  const acceptance = { ...newPerson(), password, token: link.split('/').at(-1) };
  await limitTo(senior, { userCount: 1 });
  expect((await anyone.attempt(acceptInvitation, acceptance)).code).toBe(409);
  await limitTo(senior, { userCount: 2 });
  expect((await anyone.attempt(acceptInvitation, acceptance)).code).toBe(200);
});

test('a process may keep the steps that a larger plan gave it, but not gain more', async () => {
  const senior = await newCompany();
  const stepsOf = (count) =>
    Array.from({ length: count }, (_, at) => ({
      name: `گام ${at}`,
      kind: at ? 'screening' : 'new',
    }));
  const template = await senior.call(createStepTemplate, { name: 'بلند', steps: stepsOf(9) });
  const job = await newJob(senior, { steps: stepsOf(9) });
  await limitTo(senior, { stepCount: 8 });

  const codesFor = async (steps) =>
    [
      await senior.attempt(createStepTemplate, { name: `تازه ${steps.length}`, steps }),
      await senior.attempt(createJob, { data: jobData, steps }),
      await senior.attempt(updateStepTemplate, { id: template.id, name: 'بلند', steps }),
      await senior.attempt(updateJob, { id: job.id, revision: job.revision, data: jobData, steps }),
    ].map(({ code }) => code);
  expect(await codesFor(stepsOf(10))).toEqual([409, 409, 409, 409]);
  expect(await codesFor(stepsOf(9))).toEqual([409, 409, 204, 204]);
  await newJob(senior, { steps: stepsOf(8) });
});

test('without the features, built-in tests reach nobody and no request can be made', async () => {
  const senior = await newCompany();
  const job = await newJob(senior);
  const resume = await newResume(senior, job);
  await senior.call(setJobTest, { id: job.id, testId: 1 });
  await senior.call(setTestOpen, { id: 1, isOpen: true });
  await limitTo(senior, {
    accessToPersonalityTest: false,
    accessToCreateRecruitmentRequest: false,
  });

  const sending = { ...picking(resume.id), days: 3 };
  expect(
    await clientOf(senior.token, 'fa').attempt(sendTest, { ...sending, testId: 1 }),
  ).toMatchObject({
    code: 409,
    message: expect.stringContaining('منوی مالی'),
  });
  expect((await senior.attempt(setJobTest, { id: job.id, testId: 2 })).code).toBe(409);
  expect((await senior.attempt(createRequest, requestDetails)).code).toBe(409);
  expect((await anyone.call(getPublicJob, { id: job.id })).testId).toBeNull();
  expect((await anyone.attempt(getPublicTest, { testId: 1, company: senior.slug })).code).toBe(404);
  await senior.call(setTestOpen, { id: 1, isOpen: false });
  await senior.call(sendTest, { ...sending, testId: (await senior.call(createTest, paper)).id });
});
