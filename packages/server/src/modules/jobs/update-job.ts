import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/jobs';
import { eq } from 'drizzle-orm';
import { can, type MemberScope } from '../../platform/http/caller';
import { audit } from '../audit-log/audit';
import { markBoardChanged } from './board-version';
import { findJobToEdit } from './job-access';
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
  const { id, formId } = await findJobToEdit(scope, input.id);
  await markBoardChanged(scope, id);
  const values = await jobValuesOf(scope, { ...input, formId: input.formId ?? formId });
  await scope.db.update(jobs).set(values).where(eq(jobs.id, id));
  if (input.users) await saveTeam(scope, { id, title: values.title }, input.users);
  if (input.steps && can(scope.member, 'steps.edit')) {
    const before = await approversOf(scope, id);
    await replaceSteps(scope, id, input.steps, input.stepTransfers);
    if ((await approversOf(scope, id)) !== before) {
      await audit(scope, 'approversChanged', { name: values.title });
    }
  }
  await refuseIdleApprovers(scope, id);
}
