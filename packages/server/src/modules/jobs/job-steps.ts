import type { StepOutline } from '@jazb/core/contract/step-templates';
import { msg } from '@lingui/core/macro';
import { and, eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { invalid, notFound } from '../../platform/refusal';
import { listColleagues } from '../members/list-colleagues';
import { teamOf } from './job-team';
import { type JobStep, jobSteps } from './tables';

export type StepInput = StepOutline & { id?: number | null; approverIds?: number[] };

export function stepsOf({ db }: CompanyScope, jobId: number): Promise<JobStep[]> {
  return db.select().from(jobSteps).where(eq(jobSteps.jobId, jobId)).orderBy(jobSteps.position);
}

/** Writes steps in order, keeping those with an id. Removing the others is the caller's task. */
export async function writeSteps(
  { db }: CompanyScope,
  jobId: number,
  steps: StepInput[],
): Promise<JobStep[]> {
  const written: JobStep[] = [];
  for (const [position, { id, name, kind, approverIds }] of steps.entries()) {
    const values = { jobId, position, name, kind, approverIds: [...new Set(approverIds)] };
    const isThisStep = and(eq(jobSteps.id, id ?? 0), eq(jobSteps.jobId, jobId));
    const [step] = id
      ? await db.update(jobSteps).set(values).where(isThisStep).returning()
      : [await one(db.insert(jobSteps).values(values).returning())];
    if (!step) throw notFound();
    written.push(step);
  }
  return written;
}

/** A step kept for someone who cannot move resumes in this job would trap every resume in it. */
export async function refuseIdleApprovers(scope: CompanyScope, jobId: number): Promise<void> {
  const steps = await stepsOf(scope, jobId);
  if (steps.every(({ approverIds }) => approverIds.length === 0)) return;
  const colleagues = await listColleagues(scope);
  const team = await teamOf(scope, jobId);

  for (const { position, approverIds, name: step } of steps) {
    for (const approverId of approverIds) {
      const approver = colleagues.find(({ id }) => id === approverId);
      if (!approver) throw notFound();
      const levels = team.find(({ userId }) => userId === approverId)?.accessLevels;
      if (approver.canMoveResumes && (approver.hasAllJobs || levels?.includes('review'))) continue;
      const { name } = approver;
      throw invalid({
        [`steps.${position}.approverIds`]: msg`${name} approves the step “${step}”, and so must be allowed to move this job's resumes`,
      });
    }
  }
}
