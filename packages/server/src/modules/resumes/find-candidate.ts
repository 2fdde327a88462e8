import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import type { MemberScope } from '../../platform/http/caller';
import { forbidden, notFound, Refusal } from '../../platform/refusal';
import { findJobOrPool, type JobPermissions } from '../jobs/job-access';
import { type ResumeRecord, resumes } from './tables';

/** All of a candidate's resumes, for an act on the whole person, which takes access to each. */
export async function findCandidateResumes(
  scope: MemberScope,
  candidateId: number,
  needed: keyof JobPermissions,
): Promise<[ResumeRecord, ...ResumeRecord[]]> {
  const [first, ...rest] = await scope.db
    .select()
    .from(resumes)
    .where(eq(resumes.candidateId, candidateId))
    .orderBy(resumes.id);
  if (!first) throw notFound();
  for (const { jobId } of [first, ...rest]) {
    const isAllowed = await findJobOrPool(scope, jobId).then(
      ({ permissions }) => permissions[needed],
      (error: unknown) => (error instanceof Refusal ? false : Promise.reject(error)),
    );
    if (!isAllowed) {
      throw forbidden(
        msg`This takes access to every job that the candidate is in. Ask a senior user.`,
      );
    }
  }
  return [first, ...rest];
}
