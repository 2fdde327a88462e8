import { onlyApproversMayMove } from '@jazb/core/access';
import { msg } from '@lingui/core/macro';
import { and, eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import { conflict, forbidden, invalid } from '../../platform/refusal';
import { findOwned } from '../company/owned-records';
import { refuseIfExpected } from '../interviews/follow-resume';
import { markBoardsChanged } from '../jobs/board-version';
import { findJobOrPool } from '../jobs/job-access';
import { readersOf } from '../jobs/job-readers';
import { stepsOf } from '../jobs/job-steps';
import { jobSteps } from '../jobs/tables';
import { openOfferOf } from '../offers/open-offer';
import { mayDecideIn } from '../pipeline/pipeline-steps';
import { resumeMoved, resumesEntered } from './events';
import { findResume, findResumeToChange } from './find-resume';
import { recordHistory } from './history';
import { resumes } from './tables';

export async function changeResumeJob(
  scope: MemberScope,
  { id, jobId }: { id: number; jobId: number },
): Promise<void> {
  const { db, member, companyId } = scope;
  const { job: origin } = await findResume(scope, id, 'canMoveResumes');
  const { job: target, permissions } = await findJobOrPool(scope, jobId);
  if (!permissions.canMoveResumes) throw forbidden();
  await markBoardsChanged(scope, [origin.id, jobId]);
  const { resume } = await findResumeToChange(scope, id, 'canMoveResumes');
  const from = await findOwned(scope, jobSteps, resume.stepId);
  if (!mayDecideIn(from, member)) throw forbidden(onlyApproversMayMove);

  const isThere = and(eq(resumes.candidateId, resume.candidateId), eq(resumes.jobId, jobId));
  if ((await db.$count(resumes, isThere)) > 0) {
    throw invalid({ jobId: msg`This candidate already has a resume in that job` }, 409);
  }
  if (await openOfferOf(scope, id)) {
    throw conflict(msg`This resume has an offer for its present job. Withdraw the offer first.`);
  }
  if (target.isPool) await refuseIfExpected(scope, id);

  const to = await one(stepsOf(scope, jobId));
  const keepsAssignee = (await readersOf(scope, target)).some(({ id }) => id === resume.assigneeId);
  const movedAt = new Date();
  await db
    .update(resumes)
    .set({
      jobId,
      stepId: to.id,
      archivedAt: null,
      rejectReasons: [],
      movedAt,
      ...(!keepsAssignee && { assigneeId: null }),
    })
    .where(eq(resumes.id, id));
  await recordHistory(scope, [id], 'jobChanged', {
    names: [origin.title, target.title],
    fromStepKind: from.kind,
    toStepName: to.name,
    toStepKind: to.kind,
  });
  await scope.emit(resumeMoved, {
    companyId,
    resumeId: id,
    fromStepId: resume.boardStepId,
    toStepId: to.id,
    movedAt: movedAt.toISOString(),
    actorId: scope.member.id,
  });
  await scope.emit(resumesEntered, {
    companyId,
    jobId,
    stepId: to.id,
    resumeIds: [id],
    movedAt: movedAt.toISOString(),
    cause: 'added',
    chain: [],
  });
}
