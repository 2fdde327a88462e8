import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/tests';
import type { MemberScope } from '../../platform/http/caller';
import { saveEntry } from '../catalogues/entries';
import { customTests } from './tables';
import { requireOwnImages } from './test-images';

export async function saveTest(
  scope: MemberScope,
  input: ParsedInputOf<typeof api.createTest> & { id?: number },
): Promise<{ id: number }> {
  const questions = input.questions.map((each) =>
    each.type === 'descriptive' ? { ...each, options: [] } : each,
  );
  await requireOwnImages(scope, questions);
  return saveEntry(scope, customTests, { ...input, questions });
}
