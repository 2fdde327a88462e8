import { msg } from '@lingui/core/macro';
import type { MemberScope } from '../../../platform/http/caller';
import { conflict } from '../../../platform/refusal';
import { findOwned } from '../../company/owned-records';
import { findJobToAddTo } from '../../jobs/job-access';
import type { JobRecord } from '../../jobs/tables';
import { boardAccounts, jobBindings } from '../tables';

/** Where an ad's applications go, for a member who may add resumes there. */
export async function findAdTarget(
  scope: MemberScope,
  id: number,
): Promise<{ job: JobRecord; jobBoardId: number }> {
  const { accountId, jobId } = await findOwned(scope, jobBindings, id);
  if (!jobId) throw conflict(msg`This ad is not connected to a job`);
  const { jobBoardId } = await findOwned(scope, boardAccounts, accountId);
  return { job: await findJobToAddTo(scope, jobId), jobBoardId };
}
