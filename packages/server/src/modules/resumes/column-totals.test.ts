import { moveResumes } from '@jazb/core/contract/bulk';
import { getBoard, moveResume } from '@jazb/core/contract/pipeline';
import { changeResumeJob, deleteResume, listResumes } from '@jazb/core/contract/resumes';
import { expect, test } from 'vitest';
import {
  newCompany,
  newJob,
  newMember,
  newResumes,
  picking,
  rejection,
  teamOf,
} from '../../testing/factories';
import { query } from '../../testing/server';

test('the kept totals are those of a count, whatever happens to resumes', async () => {
  const senior = await newCompany();
  const reviewer = await newMember(senior, ['jobs.view', 'resumes.view']);
  const [job, other] = [await newJob(senior, { users: teamOf(reviewer) }), await newJob(senior)];
  const ids = await newResumes(senior, job, Array(12).fill({}));
  const { steps } = await senior.call(getBoard, { id: job.id });
  const changes = [
    () => newResumes(senior, other, [{}, {}]),
    () => senior.call(moveResumes, { ...picking(...ids.slice(0, 5)), newStepId: steps[1].id }),
    async () => senior.call(moveResume, { id: ids[0], ...(await rejection(senior)) }),
    async () => senior.call(moveResume, { id: ids[1], ...(await rejection(senior)) }),
    () => senior.call(moveResume, { id: ids[1], newStepId: steps[2].id }),
    () => senior.call(changeResumeJob, { id: ids[2], jobId: other.id }),
    () => senior.call(deleteResume, { id: ids[3] }),
    () =>
      Promise.all(
        ids
          .slice(6)
          .map((id, index) =>
            senior.call(moveResume, { id, newStepId: steps[1 + (index % 2)].id }),
          ),
      ),
  ];
  for (const change of changes) {
    await change();
    expect(
      await query`select job_id, board_step_id, total from column_totals
        where company_id = ${senior.companyId} and total <> 0 order by 1, 2`,
    ).toEqual(
      await query`select job_id, board_step_id, count(*)::int as total from resumes
        where company_id = ${senior.companyId} group by 1, 2 order by 1, 2`,
    );
  }

  // A page of one is full, so its total cannot be had by counting its rows.
  const totalFor = async (member, filter) =>
    (await member.call(listResumes, { ...filter, perPage: 1 })).total;
  expect([
    await totalFor(senior, {}),
    await totalFor(reviewer, {}),
    await totalFor(senior, { isArchived: false }),
    await totalFor(senior, { jobId: other.id }),
    await totalFor(senior, { jobId: job.id, stepId: steps[1].id }),
    await totalFor(senior, { stepKinds: ['new'] }),
  ]).toEqual([13, 10, 12, 3, 4, 4]);
});
