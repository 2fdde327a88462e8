import { getInstallation } from '@jazb/core/contract/installation';
import type { AnswerOf } from '@jazb/core/contract/operation';
import { type Query, useOperation } from './use-operation';

export function useInstallation(): Query<AnswerOf<typeof getInstallation>> {
  return useOperation(getInstallation, {}, { revalidateOnFocus: false });
}
