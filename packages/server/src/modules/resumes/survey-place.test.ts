import { moveResume } from '@jazb/core/contract/pipeline';
import { listResumes } from '@jazb/core/contract/resumes';
import { expect, test } from 'vitest';
import {
  newCompany,
  newJob,
  newMember,
  newResumes,
  rejection,
  teamOf,
} from '../../testing/factories';

const senior = await newCompany();
const rights = ['jobs.view', 'resumes.view'];
const [reviewer, newcomer] = [await newMember(senior, rights), await newMember(senior, rights)];
const members = { senior, reviewer, newcomer };
const jobs = [
  await newJob(senior, { users: teamOf(reviewer) }),
  await newJob(senior, { users: teamOf(reviewer) }),
  await newJob(senior),
];
// Each job has one new resume, one in screening and one in the archive, named by job and step.
for (const [index, job] of jobs.entries()) {
  const people = ['new', 'screening', 'archive'].map((step) => ({ lastName: `${index} ${step}` }));
  const [, screened, rejected] = await newResumes(senior, job, people);
  await senior.call(moveResume, { id: screened, newStepId: job.steps[1].id });
  await senior.call(moveResume, { id: rejected, ...(await rejection(senior)) });
}

test.each([
  ['senior', { stepKinds: ['screening'] }, ['0 screening', '1 screening', '2 screening']],
  ['senior', { stepKinds: ['hired'] }, []],
  ['senior', { jobId: jobs[2].id, stepId: 1 }, ['2 archive']],
  ['senior', { jobId: jobs[2].id, stepId: jobs[0].steps[0].id }, []],
  ['reviewer', { isArchived: true }, ['0 archive', '1 archive']],
  ['reviewer', { isArchived: false }, ['0 new', '0 screening', '1 new', '1 screening']],
  ['reviewer', { stepId: jobs[2].steps[0].id }, []],
  ['newcomer', {}, []],
])('%s finds just the resumes that are in %j', async (who, filter, expected) => {
  const [names, totals] = [[], new Set()];
  let cursor = null;
  do {
    const page = await members[who].call(listResumes, { ...filter, perPage: 1, cursor });
    names.push(...page.data.map(({ lastName }) => lastName));
    totals.add(page.total);
    cursor = page.nextCursor;
  } while (cursor);
  expect([names.sort(), [...totals]]).toEqual([expected, [expected.length]]);
});
