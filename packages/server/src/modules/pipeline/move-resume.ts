import { onlyApproversMayMove } from '@jazb/core/access';
import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/pipeline';
import { archiveStepId } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import type { MemberScope } from '../../platform/http/caller';
import { conflict, forbidden, found } from '../../platform/refusal';
import { stepsOf } from '../jobs/job-steps';
import type { JobStep } from '../jobs/tables';
import { findResumeToChange } from '../resumes/find-resume';
import { mayDecideIn } from './pipeline-steps';
import { rejectionOf } from './rejection';
import { relocateResumes } from './relocate-resumes';

export async function moveResume(
  scope: MemberScope,
  { id, newStepId, fromStepId, rejectReasons }: ParsedInputOf<typeof api.moveResume>,
): Promise<void> {
  const { resume } = await findResumeToChange(scope, id, 'canMoveResumes');
  const steps = await stepsOf(scope, resume.jobId);
  const stepOf = (stepId: number): JobStep => found(steps.find((step) => step.id === stepId));
  const placeOf = (stepId: number): JobStep | 'archive' =>
    stepId === archiveStepId ? 'archive' : stepOf(stepId);

  const [from, to] = [placeOf(resume.boardStepId), placeOf(newStepId)];
  const rejection = await rejectionOf(scope, rejectReasons);
  if (fromStepId && placeOf(fromStepId) !== from) {
    throw conflict(msg`A colleague has just moved this resume. Look at it again first.`);
  }
  if (!mayDecideIn(stepOf(resume.stepId), scope.member)) throw forbidden(onlyApproversMayMove);

  if (to !== 'archive') {
    if (from !== to) await relocateResumes(scope, [id], { from, to });
    return;
  }
  if (from === 'archive') throw conflict(msg`This resume is already in the archive`);
  await relocateResumes(scope, [id], { from, to, rejection });
}
