import { getInstallation } from '@jazb/core/contract/installation';
import type { AnswerOf } from '@jazb/core/contract/operation';
import { $detour } from './call';
import { type Query, useOperation } from './use-operation';

/** It answers during maintenance, and a login page asks for nothing else that would be refused. */
function leaveForMaintenance({ maintenance }: AnswerOf<typeof getInstallation>): void {
  if (maintenance && !window.location.pathname.startsWith('/operator')) $detour.set('maintenance');
}

export function useInstallation(): Query<AnswerOf<typeof getInstallation>> {
  return useOperation(
    getInstallation,
    {},
    { revalidateOnFocus: false, onSuccess: leaveForMaintenance },
  );
}
