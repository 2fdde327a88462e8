import { jobData } from '@jazb/core/contract/job-shapes';
import type { Job } from '@jazb/core/contract/jobs';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { countByBoardStep } from '../resumes/resume-counts';
import { findJob } from './job-access';
import { statusOf } from './job-status';
import { stepsOf } from './job-steps';
import { teamOf } from './job-team';
import type { JobRecord } from './tables';

export function jobDataOf(job: JobRecord): Job['data'] {
  return jobData.parse(job);
}

export async function getJob(
  scope: MemberScope,
  { id }: { id: number },
): Promise<Presentable<Job>> {
  const { job, permissions } = await findJob(scope, id);
  const steps = await stepsOf(scope, id);
  const seesCounts = permissions.canViewResumes || permissions.canEdit;
  const counts = seesCounts ? await countByBoardStep(scope, id) : null;
  return {
    ...job,
    ...statusOf(job),
    permissions,
    data: jobDataOf(job),
    steps: steps.map((step) => ({ ...step, resumeCount: counts?.get(step.id) ?? 0 })),
    users: await teamOf(scope, id),
  };
}
