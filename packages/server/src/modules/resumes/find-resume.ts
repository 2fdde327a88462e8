import { msg } from '@lingui/core/macro';
import { can, type MemberScope } from '../../platform/http/caller';
import { conflict, forbidden } from '../../platform/refusal';
import { findOwned } from '../company/owned-records';
import { isInterviewer } from '../interviews/interviewers';
import { markBoardChanged } from '../jobs/board-version';
import { type JobPermissions, standingIn } from '../jobs/job-access';
import type { JobRecord } from '../jobs/tables';
import { type ResumeRecord, resumes } from './tables';

export interface FoundResume {
  resume: ResumeRecord;
  job: JobRecord;
  permissions: JobPermissions;
  /** False for an interviewer from outside the job's team. */
  isLetIn: boolean;
}

/** A resume that the member may see, or do this to. */
export async function findResume(
  scope: MemberScope,
  id: number,
  needed: keyof JobPermissions = 'canViewResumes',
): Promise<FoundResume> {
  const resume = await findOwned(scope, resumes, id);
  const { job, permissions, isLetIn } = await standingIn(scope, resume.jobId);
  if (!isLetIn && can(scope.member, 'resumes.view') && (await isInterviewer(scope, id))) {
    permissions.canViewResumes = true;
    permissions.canComment = can(scope.member, 'resumes.comment');
  }
  if (!permissions[needed]) throw forbidden();
  return { resume, job, permissions, isLetIn };
}

/** The same, under its job's lock, and with open boards told to reload. */
export async function findResumeToChange(
  scope: MemberScope,
  id: number,
  needed: keyof JobPermissions,
): Promise<FoundResume> {
  const found = await findResume(scope, id, needed);
  await markBoardChanged(scope, found.job.id);
  // Read again: a colleague's change may have committed while we waited for the lock.
  const resume = await findOwned(scope, resumes, id);
  if (resume.jobId !== found.job.id) {
    throw conflict(msg`A colleague has just moved this resume. Look at it again first.`);
  }
  return { ...found, resume };
}
