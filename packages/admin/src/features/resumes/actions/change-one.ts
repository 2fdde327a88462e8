import type { BulkResult, tagResumes } from '@jazb/core/contract/bulk';
import type { InputOf } from '@jazb/core/contract/operation';
import { toast } from '@jazb/ui';
import { ignoreApiError } from '../../../shared';
import { revalidateResumes } from '../../../shared/review';

type Selection = InputOf<typeof tagResumes>['selection'];

/** Runs a bulk action on one resume, and says why if it was skipped. Resolves to whether it was done. */
export async function changeOne(
  id: number,
  act: (selection: Selection) => Promise<BulkResult>,
): Promise<boolean> {
  const result = await act({ resumes: [{ id }] }).catch(ignoreApiError);
  const [skipped] = result?.skipped ?? [];
  if (skipped) toast.error(skipped.text);
  await revalidateResumes();
  return Boolean(result?.doneCount);
}
