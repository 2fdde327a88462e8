import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/resumes';
import { archiveStepId } from '@jazb/core/domain';
import { and, eq } from 'drizzle-orm';
import type { Page } from '../../platform/database/paging';
import type { MemberScope } from '../../platform/http/caller';
import { findOwned } from '../company/owned-records';
import { findJob, inJobsOf } from '../jobs/job-access';
import { jobSteps } from '../jobs/tables';
import { matchingResumes, type Row, resumePager, selectResumeRows } from './resume-rows';
import { resumes } from './tables';

export async function listResumes(
  scope: MemberScope,
  { q, jobId, stepId, ...page }: ParsedInputOf<typeof api.listResumes>,
): Promise<Page<Row>> {
  if (jobId) await findJob(scope, jobId);
  if (stepId && stepId !== archiveStepId) await findOwned(scope, jobSteps, stepId);
  const filter = and(
    inJobsOf(scope.member, resumes.jobId),
    jobId ? eq(resumes.jobId, jobId) : undefined,
    stepId ? eq(resumes.boardStepId, stepId) : undefined,
    matchingResumes(q),
  );
  const pager = resumePager(page);
  const rows = await selectResumeRows(scope, and(filter, pager.where), pager.limit);
  return pager.toPage(rows, await scope.db.$count(resumes, filter));
}
