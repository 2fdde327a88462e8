import { msg } from '@lingui/core/macro';
import { and, eq, isNotNull, isNull } from 'drizzle-orm';
import type { MemberScope } from '../../platform/http/caller';
import { invalid, notFound } from '../../platform/refusal';
import { relocateResumes } from '../pipeline/relocate-resumes';
import { keepStepsWithinPlan } from '../plan-limits/within-plan';
import { resumes } from '../resumes/tables';
import { type StepInput, stepsOf, writeSteps } from './job-steps';
import { type JobStep, jobSteps } from './tables';

interface Transfer {
  fromStepId: number;
  toStepIndex: number;
}

/** Gives a job a new list of steps. No resume is left without one. */
export async function replaceSteps(
  scope: MemberScope,
  jobId: number,
  steps: StepInput[],
  transfers: Transfer[],
): Promise<void> {
  const { db } = scope;
  const before = await stepsOf(scope, jobId);
  if (!transfers.every(({ fromStepId }) => before.some(({ id }) => id === fromStepId))) {
    throw notFound();
  }
  await keepStepsWithinPlan(scope, steps.length, before.length);
  const after = await writeSteps(scope, jobId, steps);

  for (const removed of before.filter(({ id }) => !after.some((kept) => kept.id === id))) {
    const index = transfers.find(({ fromStepId }) => fromStepId === removed.id)?.toStepIndex;
    const target = after[index ?? -1];
    const isHere = eq(resumes.stepId, removed.id);
    const waiting = await db
      .select({ id: resumes.id })
      .from(resumes)
      .where(and(isHere, isNull(resumes.archivedAt)));
    if (waiting.length > 0) {
      const { name } = removed;
      if (!target) {
        throw invalid({ steps: msg`The step “${name}” holds resumes. Choose where they go.` }, 409);
      }
      const ids = waiting.map(({ id }) => id);
      await relocateResumes(scope, ids, { from: removed, to: target, isStepRemoved: true });
    }
    // Rejected resumes stay rejected. They only need some step to return to.
    await db
      .update(resumes)
      .set({ stepId: (target ?? (after[0] as JobStep)).id })
      .where(and(isHere, isNotNull(resumes.archivedAt)));
    await db.delete(jobSteps).where(eq(jobSteps.id, removed.id));
  }
}
