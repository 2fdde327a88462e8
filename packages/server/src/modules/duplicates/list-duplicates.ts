import type { Duplicates } from '@jazb/core/contract/duplicates';
import { and, eq, inArray, ne, notInArray, or } from 'drizzle-orm';
import { can, type MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { forbidden } from '../../platform/refusal';
import { findOwned } from '../company/owned-records';
import { inJobsOf } from '../jobs/job-access';
import { memberNames } from '../members/member-names';
import { selectResumeRows } from '../resumes/resume-rows';
import { candidates, resumes } from '../resumes/tables';
import { merges } from './tables';

type Suspect = Omit<Duplicates['suspects'][number], 'resumes'>;

const maxRows = 100;

/** Only what the member may see is compared: not other jobs, nor national codes without the right. */
async function suspectsOf(scope: MemberScope, id: number): Promise<Suspect[]> {
  const { db, member } = scope;
  const { distinctFromIds } = await findOwned(scope, candidates, id);
  const isVisible = inJobsOf(member, resumes.jobId);
  const columns = {
    candidateId: resumes.candidateId,
    email: resumes.email,
    code: resumes.nationalIdCode,
  };
  const own = await db
    .select(columns)
    .from(resumes)
    .where(and(eq(resumes.candidateId, id), isVisible));
  if (own.length === 0) throw forbidden();
  const emails = own.flatMap(({ email }) => email ?? []);
  const codes = can(member, 'resumes.viewSensitive') ? own.flatMap(({ code }) => code ?? []) : [];

  const alike = await db
    .select(columns)
    .from(resumes)
    .where(
      and(
        isVisible,
        ne(resumes.candidateId, id),
        notInArray(resumes.candidateId, distinctFromIds),
        or(inArray(resumes.email, emails), inArray(resumes.nationalIdCode, codes)),
      ),
    )
    .orderBy(resumes.id)
    .limit(maxRows);
  return [...new Set(alike.map(({ candidateId }) => candidateId))].map((candidateId) => {
    const theirs = alike.filter((row) => row.candidateId === candidateId);
    return {
      candidateId,
      hasSameEmail: theirs.some(({ email }) => emails.includes(email ?? '')),
      hasSameNationalCode: theirs.some(({ code }) => codes.includes(code ?? '')),
    };
  });
}

export async function countDuplicates(scope: MemberScope, id: number): Promise<number> {
  return (
    (await suspectsOf(scope, id)).length + (await scope.db.$count(merges, eq(merges.keptId, id)))
  );
}

export async function listDuplicates(
  scope: MemberScope,
  { id }: { id: number },
): Promise<Presentable<Duplicates>> {
  const { db, member } = scope;
  const suspects = [];
  for (const suspect of await suspectsOf(scope, id)) {
    const isTheirs = and(
      eq(resumes.candidateId, suspect.candidateId),
      inJobsOf(member, resumes.jobId),
    );
    suspects.push({ ...suspect, resumes: await selectResumeRows(scope, isTheirs, maxRows) });
  }
  const nameOf = await memberNames(scope);
  const made = await db
    .select({ id: merges.id, at: merges.at, actorId: merges.actorId, mobile: candidates.mobile })
    .from(merges)
    .innerJoin(candidates, eq(candidates.id, merges.mergedId))
    .where(eq(merges.keptId, id))
    .orderBy(merges.id);
  return {
    suspects,
    merges: made.map((merge) => ({ ...merge, byName: nameOf(merge.actorId).name })),
  };
}
