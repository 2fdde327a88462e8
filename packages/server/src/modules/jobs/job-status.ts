import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/jobs';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import type { MemberScope } from '../../platform/http/caller';
import { invalid } from '../../platform/refusal';
import { keepWithinPlan } from '../plan-limits/within-plan';
import { markBoardChanged } from './board-version';
import { findJobToEdit } from './job-access';
import { type JobRecord, jobs } from './tables';

export function statusOf(job: Pick<JobRecord, 'isEnabled' | 'deactivateAt'>): {
  isActive: boolean;
  deactivateAt: Date | null;
} {
  const isActive = job.isEnabled && (!job.deactivateAt || job.deactivateAt > new Date());
  return { isActive, deactivateAt: isActive ? job.deactivateAt : null };
}

export async function setJobStatus(
  scope: MemberScope,
  { id, isActive, deactivateAt }: ParsedInputOf<typeof api.setJobStatus>,
): Promise<void> {
  const job = await findJobToEdit(scope, id);
  if (isActive && deactivateAt && deactivateAt <= new Date()) {
    throw invalid({ deactivateAt: msg`Choose a time in the future` });
  }
  await scope.db
    .update(jobs)
    .set({
      isEnabled: isActive,
      deactivateAt: isActive ? deactivateAt : null,
      ...(isActive && !statusOf(job).isActive && { publishedAt: now }),
    })
    .where(eq(jobs.id, id));
  await markBoardChanged(scope, id);
  if (isActive && !statusOf(job).isActive) await keepWithinPlan(scope, 'activeJobCount');
}
