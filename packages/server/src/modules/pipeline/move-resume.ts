import { onlyApproversMayMove } from '@jazb/core/access';
import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/pipeline';
import { archiveStepId } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import type { MemberScope } from '../../platform/http/caller';
import { conflict, forbidden, found, notFound } from '../../platform/refusal';
import { findAllOwned, findOwned } from '../company/owned-records';
import { markBoardChanged } from '../jobs/board-version';
import { findJob } from '../jobs/job-access';
import { stepsOf } from '../jobs/job-steps';
import type { JobStep } from '../jobs/tables';
import { rejectReasons } from '../reject-reasons/tables';
import { resumes } from '../resumes/tables';
import { mayDecideIn } from './pipeline-steps';
import { relocateResumes } from './relocate-resumes';

export async function moveResume(
  scope: MemberScope,
  input: ParsedInputOf<typeof api.moveResume>,
): Promise<void> {
  const { id, newStepId, fromStepId } = input;
  const { jobId } = await findOwned(scope, resumes, id);
  const { permissions } = await findJob(scope, jobId);
  if (!permissions.canMoveResumes) throw forbidden();

  // Read again under the job's lock: a colleague's move may have just committed.
  await markBoardChanged(scope, jobId);
  const resume = await findOwned(scope, resumes, id);
  const steps = await stepsOf(scope, jobId);
  const stepOf = (stepId: number): JobStep => found(steps.find((step) => step.id === stepId));
  const placeOf = (stepId: number): JobStep | 'archive' =>
    stepId === archiveStepId ? 'archive' : stepOf(stepId);

  const [from, to] = [placeOf(resume.boardStepId), placeOf(newStepId)];
  const reasons = await findAllOwned(scope, rejectReasons, input.rejectReasons?.ids ?? []);
  if (reasons.some(({ deletedAt }) => deletedAt)) throw notFound();
  if (fromStepId && placeOf(fromStepId) !== from) {
    throw conflict(msg`A colleague has just moved this resume. Look at it again first.`);
  }
  if (!mayDecideIn(stepOf(resume.stepId), scope.member)) throw forbidden(onlyApproversMayMove);

  if (to !== 'archive') {
    if (from !== to) await relocateResumes(scope, [id], { from, to });
    return;
  }
  if (from === 'archive') throw conflict(msg`This resume is already in the archive`);
  const rejection = {
    reasons: reasons.map((reason) => ({ id: reason.id, name: reason.name })),
    description: input.rejectReasons?.description ?? null,
  };
  await relocateResumes(scope, [id], { from, to, rejection });
}
