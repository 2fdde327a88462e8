import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/jobs';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { can, type MemberScope } from '../../platform/http/caller';
import { invalid } from '../../platform/refusal';
import { audit } from '../audit-log/audit';
import { findOwned } from '../company/owned-records';
import { markBoardChanged } from './board-version';
import { findJobToEdit } from './job-access';
import { setJobStatus, statusOf } from './job-status';
import { refuseIdleApprovers, stepsOf } from './job-steps';
import { saveTeam } from './job-team';
import { jobValuesOf } from './job-values';
import { replaceSteps } from './replace-steps';
import { jobs } from './tables';

async function approversOf(scope: MemberScope, jobId: number): Promise<string> {
  const steps = await stepsOf(scope, jobId);
  return steps
    .flatMap(({ id, approverIds }) => approverIds.map((userId) => `${id}:${userId}`))
    .sort()
    .join();
}

export async function updateJob(
  scope: MemberScope,
  input: ParsedInputOf<typeof api.updateJob>,
): Promise<void> {
  const { id } = await findJobToEdit(scope, input.id);
  await markBoardChanged(scope, id);
  const job = await findOwned(scope, jobs, id);
  if (input.revision && input.revision !== job.revision) {
    const changedMeanwhile = msg`A colleague has edited this job since you opened it. Save again to replace their changes, or reload to see them.`;
    throw invalid({ revision: changedMeanwhile }, 409);
  }
  const values = await jobValuesOf(scope, { ...input, formId: input.formId ?? job.formId });
  await scope.db
    .update(jobs)
    .set({ ...values, revision: job.revision + 1 })
    .where(eq(jobs.id, id));
  if (input.users) await saveTeam(scope, { id, title: values.title }, input.users);
  if (input.steps && can(scope.member, 'steps.edit')) {
    const before = await approversOf(scope, id);
    await replaceSteps(scope, id, input.steps, input.stepTransfers);
    if ((await approversOf(scope, id)) !== before) {
      await audit(scope, 'approversChanged', { name: values.title });
    }
  }
  await refuseIdleApprovers(scope, id);
  if (input.publish && !statusOf(job).isActive) {
    await setJobStatus(scope, { id, isActive: true, deactivateAt: null });
  }
}
