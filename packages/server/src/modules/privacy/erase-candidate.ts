import { eq, or } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import type { MemberScope } from '../../platform/http/caller';
import { audit } from '../audit-log/audit';
import { markBoardsChanged } from '../jobs/board-version';
import { eraseUploadRows } from '../mass-upload/discard';
import { deleteResumes } from '../resumes/delete-resumes';
import { findCandidateResumes } from '../resumes/find-candidate';
import { candidates, resumes } from '../resumes/tables';
import { eraseFromImports } from '../spreadsheets/erase-from-imports';

/** Returns the mobile numbers that they were known by. */
export async function erase(scope: CompanyScope, id: number): Promise<string[]> {
  const { db } = scope;
  const theirResumes = (): Promise<{ id: number; jobId: number; candidateId: number }[]> =>
    db
      .select({ id: resumes.id, jobId: resumes.jobId, candidateId: resumes.candidateId })
      .from(resumes)
      .where(eq(resumes.candidateId, id));
  await markBoardsChanged(
    scope,
    (await theirResumes()).map(({ jobId }) => jobId),
  );
  // From here no application can add to them.
  const known = await db
    .select({ mobile: candidates.mobile })
    .from(candidates)
    .where(or(eq(candidates.id, id), eq(candidates.mergedIntoId, id)))
    .for('update');
  await deleteResumes(scope, await theirResumes());
  return known.map(({ mobile }) => mobile);
}

/** What waits in mass uploads and imports belongs to no candidate yet, and is found by number. */
export async function eraseUploads(scope: CompanyScope, mobiles: string[]): Promise<void> {
  await eraseUploadRows(scope, mobiles);
  await eraseFromImports(scope, mobiles);
}

export async function eraseCandidate(scope: MemberScope, { id }: { id: number }): Promise<void> {
  await findCandidateResumes(scope, id, 'canDelete');
  await eraseUploads(scope, await erase(scope, id));
  await audit(scope, 'candidateErased');
}
