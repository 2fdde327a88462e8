import { inArray, sql } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import type { MemberScope } from '../../platform/http/caller';
import { audit, forgetResumesInAudit } from '../audit-log/audit';
import { foldedResumes } from '../duplicates/tables';
import { deleteFiles } from '../files/delete-files';
import { files } from '../files/tables';
import { refuseIfExpected, releaseInterviewers } from '../interviews/follow-resume';
import { dropEmptyCandidates } from './candidates';
import { findResumeToChange } from './find-resume';
import { candidates, type ResumeRecord, resumes } from './tables';

/** Whatever is `partOfResume` goes with it. Their jobs' locks are the caller's to take. */
export async function deleteResumes(
  scope: CompanyScope,
  doomed: Pick<ResumeRecord, 'id' | 'candidateId'>[],
): Promise<void> {
  const { db } = scope;
  const ids = doomed.map(({ id }) => id);
  const candidateIds = doomed.map(({ candidateId }) => candidateId);
  // A candidate's resumes share files, and two deletions must not each leave one to the other.
  await db.select().from(candidates).where(inArray(candidates.id, candidateIds)).for('update');
  const folded = await db
    .select({ id: sql<number>`(${foldedResumes.row} -> 'id')::integer` })
    .from(foldedResumes)
    .where(inArray(foldedResumes.resumeId, ids));
  await forgetResumesInAudit(scope, [...ids, ...folded.map(({ id }) => id)]);
  await releaseInterviewers(scope, ids);
  await deleteFiles(scope, inArray(files.resumeId, ids));
  await db.delete(resumes).where(inArray(resumes.id, ids));
  await dropEmptyCandidates(scope, candidateIds);
}

export async function deleteResume(scope: MemberScope, { id }: { id: number }): Promise<void> {
  const { resume, job } = await findResumeToChange(scope, id, 'canDelete');
  await refuseIfExpected(scope, id);
  await deleteResumes(scope, [resume]);
  await audit(scope, 'resumeDeleted', { from: job.title });
}
