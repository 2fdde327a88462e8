import { type ApplicationStatus, archiveStepId } from '@jazb/core/domain';
import { defaultLocale, translators } from '@jazb/core/i18n';
import { msg } from '@lingui/core/macro';
import { and, eq, exists, gt, isNotNull, notInArray } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import { one } from '../../platform/database/queries';
import type { CompanyScope, Scope } from '../../platform/database/scope';
import { conflict } from '../../platform/refusal';
import { findOwned } from '../company/owned-records';
import { markBoardChanged } from '../jobs/board-version';
import { jobSteps, jobs } from '../jobs/tables';
import { cancelMessages } from '../messages/settle-message';
import { messages } from '../messages/tables';
import { isWithdrawal, withdrawalReasonId } from '../pipeline/rejection';
import { relocateResumes } from '../pipeline/relocate-resumes';
import { resumeMoved } from '../resumes/events';
import { recordHistory } from '../resumes/history';
import { type ResumeRecord, resumes } from '../resumes/tables';

/** A rejection whose message is still held back is not shown before it. */
async function isAnswerPending({ db }: Scope, resumeId: number, at: Date): Promise<boolean> {
  const isHeld = and(
    eq(messages.resumeId, resumeId),
    eq(messages.rejectedAt, at),
    gt(messages.sendAt, now),
  );
  return (await db.$count(messages, isHeld)) > 0;
}

/** It was rejected and answered, and has since left the archive for the talent pool. */
async function wasAnsweredIntoPool(
  { db }: Scope,
  resumeId: number,
  jobId: number,
): Promise<boolean> {
  const isAnswer = and(
    eq(messages.resumeId, resumeId),
    isNotNull(messages.rejectedAt),
    notInArray(messages.status, ['scheduled', 'cancelled']),
    exists(
      db
        .select()
        .from(jobs)
        .where(and(eq(jobs.id, jobId), eq(jobs.isPool, true))),
    ),
  );
  return (await db.$count(messages, isAnswer)) > 0;
}

export async function statusOf(
  scope: Scope,
  { id, jobId, stepId, archivedAt, rejectReasons }: ResumeRecord,
): Promise<ApplicationStatus> {
  if (isWithdrawal(rejectReasons)) return 'withdrawn';
  if (archivedAt && !(await isAnswerPending(scope, id, archivedAt))) return 'notSelected';
  const { kind } = await one(scope.db.select().from(jobSteps).where(eq(jobSteps.id, stepId)));
  if (kind === 'hired' && !archivedAt) return 'hired';
  if (kind !== 'new') return 'inReview';
  return (await wasAnsweredIntoPool(scope, id, jobId)) ? 'notSelected' : 'received';
}

export function isOpen(status: ApplicationStatus | 'closed'): boolean {
  return status === 'received' || status === 'inReview';
}

export async function withdraw(
  scope: CompanyScope,
  { id, jobId }: ResumeRecord,
  description: string | null,
): Promise<void> {
  await markBoardChanged(scope, jobId);
  const resume = await findOwned(scope, resumes, id);
  const status = await statusOf(scope, resume);
  if (status === 'withdrawn') return;
  if (!isOpen(status)) throw conflict(msg`This application has already been decided`);

  const name = translators[defaultLocale]._(msg`The candidate withdrew`);
  const reasons = [{ id: withdrawalReasonId, name }];
  if (resume.archivedAt) {
    // They do not know of the rejection yet, and now need not be told.
    await cancelMessages(scope, and(eq(messages.resumeId, id), eq(messages.status, 'scheduled')));
    await scope.db.update(resumes).set({ rejectReasons: reasons }).where(eq(resumes.id, id));
    await recordHistory(scope, [id], 'withdrew', { description: description ?? undefined });
    // It stays where it is, but its interviews, its team and webhooks must hear of the withdrawal.
    return scope.emit(resumeMoved, {
      companyId: scope.companyId,
      resumeId: id,
      fromStepId: resume.stepId,
      toStepId: archiveStepId,
      movedAt: resume.archivedAt.toISOString(),
      actorId: null,
      isWithdrawal: true,
    });
  }
  const from = await findOwned(scope, jobSteps, resume.stepId);
  await relocateResumes(scope, [id], { from, to: 'archive', rejection: { reasons, description } });
}
