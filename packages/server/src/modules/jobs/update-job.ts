import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/jobs';
import { eq } from 'drizzle-orm';
import { can, type MemberScope } from '../../platform/http/caller';
import { markBoardChanged } from './board-version';
import { findJobToEdit } from './job-access';
import { refuseIdleApprovers } from './job-steps';
import { saveTeam } from './job-team';
import { jobValuesOf } from './job-values';
import { replaceSteps } from './replace-steps';
import { jobs } from './tables';

export async function updateJob(
  scope: MemberScope,
  input: ParsedInputOf<typeof api.updateJob>,
): Promise<void> {
  const { id, formId } = await findJobToEdit(scope, input.id);
  await markBoardChanged(scope, id);
  const values = await jobValuesOf(scope, { ...input, formId: input.formId ?? formId });
  await scope.db.update(jobs).set(values).where(eq(jobs.id, id));
  if (input.users) await saveTeam(scope, id, input.users);
  if (input.steps && can(scope.member, 'steps.edit')) {
    await replaceSteps(scope, id, input.steps, input.stepTransfers);
  }
  await refuseIdleApprovers(scope, id);
}
