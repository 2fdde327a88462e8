import type { Resume } from '@jazb/core/contract/resumes';
import { archiveStepId } from '@jazb/core/domain';

export function mayArrange({ permissions, stepId }: Resume): boolean {
  return permissions.canSchedule && stepId !== archiveStepId;
}
