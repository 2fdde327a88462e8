import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/forms';
import { checkFormDeletion } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import type { MemberScope } from '../../platform/http/caller';
import { invalid } from '../../platform/refusal';
import { deleteEntry, findEntry, makeDefault } from '../catalogues/entries';
import { lockCompany } from '../company/lock-company';
import { jobs } from '../jobs/tables';
import { forms } from './tables';

export async function deleteForm(
  scope: MemberScope,
  { id, replacementId }: ParsedInputOf<typeof api.deleteForm>,
): Promise<void> {
  await lockCompany(scope);
  const form = await findEntry(scope, forms, id);
  const jobCount = await scope.db.$count(jobs, eq(jobs.formId, id));
  const problem = checkFormDeletion({ jobCount, replacementId });
  if (problem) throw invalid({ replacementId: problem }, 409);

  if (replacementId) {
    await findEntry(scope, forms, replacementId);
    if (replacementId === id) throw invalid({ replacementId: msg`Choose a different one` });
    await scope.db.update(jobs).set({ formId: replacementId }).where(eq(jobs.formId, id));
    if (form.isDefault) await makeDefault(scope, forms, replacementId);
  }
  await deleteEntry(scope, forms, id, 'form');
}
