import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/forms';
import { checkFormDeletion } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import { and, eq } from 'drizzle-orm';
import type { MemberScope } from '../../platform/http/caller';
import { invalid } from '../../platform/refusal';
import { deleteEntry, findEntry, makeDefault } from '../catalogues/entries';
import { lockCompany } from '../company/lock-company';
import { jobs } from '../jobs/tables';
import { defaultFormId } from './default-form';
import { forms } from './tables';

export async function deleteForm(
  scope: MemberScope,
  { id, replacementId }: ParsedInputOf<typeof api.deleteForm>,
): Promise<void> {
  await lockCompany(scope);
  const form = await findEntry(scope, forms, id);
  const jobCount = await scope.db.$count(jobs, and(eq(jobs.formId, id), eq(jobs.isPool, false)));
  const problem = checkFormDeletion({ jobCount, replacementId });
  if (problem) throw invalid({ replacementId: problem }, 409);

  if (replacementId) {
    await findEntry(scope, forms, replacementId);
    if (replacementId === id) throw invalid({ replacementId: msg`Choose a different one` });
    if (form.isDefault) await makeDefault(scope, forms, replacementId);
  }
  // Without a replacement, only the talent pool can be using it.
  const formId = replacementId ?? (await defaultFormId(scope));
  await scope.db.update(jobs).set({ formId }).where(eq(jobs.formId, id));
  await deleteEntry(scope, forms, id, 'form');
}
