import type { ParsedInputOf } from '@jazb/core/contract';
import type { BulkResult } from '@jazb/core/contract/bulk';
import type * as api from '@jazb/core/contract/offers';
import { resumeFilter } from '@jazb/core/contract/resume-filter';
import { archiveStepId, waitingKinds } from '@jazb/core/domain';
import type { MemberScope } from '../../platform/http/caller';
import { moveResumes } from '../bulk/move-resumes';
import { setJobStatus } from '../jobs/job-status';

export async function closeJob(
  scope: MemberScope,
  { id, rejectReasons }: ParsedInputOf<typeof api.closeJob>,
): Promise<BulkResult> {
  await setJobStatus(scope, { id, isActive: false, deactivateAt: null });
  const filter = resumeFilter.parse({ jobId: id, stepKinds: waitingKinds });
  return moveResumes(scope, { selection: { filter }, newStepId: archiveStepId, rejectReasons });
}
