import type { PipelineStep } from '@jazb/core/contract/pipeline';
import type { Member, MemberScope } from '../../platform/http/caller';
import type { JobPermissions } from '../jobs/job-access';
import { stepsOf } from '../jobs/job-steps';
import type { JobStep } from '../jobs/tables';
import { listColleagues } from '../members/list-colleagues';

export function mayDecideIn({ approverIds }: JobStep, member: Pick<Member, 'id'>): boolean {
  return approverIds.length === 0 || approverIds.includes(member.id);
}

/** A job's steps, each saying whether the member may move its resumes. */
export async function pipelineStepsOf(
  scope: MemberScope,
  jobId: number,
  permissions: JobPermissions,
): Promise<PipelineStep[]> {
  const steps = await stepsOf(scope, jobId);
  const hasApprovers = steps.some(({ approverIds }) => approverIds.length > 0);
  const colleagues = hasApprovers ? await listColleagues(scope) : [];
  return steps.map((step) => ({
    ...step,
    canMove: permissions.canMoveResumes && mayDecideIn(step, scope.member),
    approverNames: colleagues
      .filter(({ id }) => step.approverIds.includes(id))
      .map(({ name }) => name),
  }));
}
