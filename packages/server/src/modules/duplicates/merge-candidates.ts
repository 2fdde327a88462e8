import { msg } from '@lingui/core/macro';
import { and, eq, gt, inArray, or, sql } from 'drizzle-orm';
import { isUniqueViolation, one } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import { conflict, invalid } from '../../platform/refusal';
import { audit } from '../audit-log/audit';
import type { AuditDetails } from '../audit-log/wording';
import { lockCompany } from '../company/lock-company';
import { findOwned } from '../company/owned-records';
import { refuseIfExpected } from '../interviews/follow-resume';
import { markBoardsChanged } from '../jobs/board-version';
import { fullName } from '../members/full-name';
import { findCandidateResumes } from '../resumes/find-candidate';
import { recordHistory } from '../resumes/history';
import { candidates, type ResumeRecord, resumes } from '../resumes/tables';
import { indexResumes } from '../search/index-resumes';
import { foldResume, unfoldResume } from './fold-resume';
import { foldedResumes, merges } from './tables';

type Pair = { id: number; otherId: number };

async function findPair(scope: MemberScope, { id, otherId }: Pair): Promise<ResumeRecord[][]> {
  const pair = [
    await findCandidateResumes(scope, id, 'canAddResumes'),
    await findCandidateResumes(scope, otherId, 'canAddResumes'),
  ];
  if (id === otherId) throw invalid({ otherId: msg`Choose a different one` });
  return pair;
}

/** It names the kept candidate alone, since an entry forgets the names of one resume only. */
function keptInAudit([resume]: ResumeRecord[]): AuditDetails {
  return resume ? { name: fullName(resume), resumeId: resume.id } : {};
}

export async function mergeCandidates(scope: MemberScope, pair: Pair): Promise<{ id: number }> {
  const { db, member } = scope;
  const { id: keptId, otherId: mergedId } = pair;
  await lockCompany(scope);
  await markBoardsChanged(
    scope,
    (await findPair(scope, pair)).flat().map(({ jobId }) => jobId),
  );
  const { mobile } = await findOwned(scope, candidates, mergedId, { lock: true });
  const [kept = [], merged = []] = await findPair(scope, pair);

  const moved = await db
    .update(candidates)
    .set({ mergedIntoId: keptId })
    .where(or(eq(candidates.id, mergedId), eq(candidates.mergedIntoId, mergedId)))
    .returning({ id: candidates.id });
  const followerIds = moved.map(({ id }) => id).filter((id) => id !== mergedId);
  const resumeIds = merged.map(({ id }) => id);
  const merge = await one(
    db
      .insert(merges)
      .values({ keptId, mergedId, actorId: member.id, resumeIds, followerIds })
      .returning(),
  );
  for (const resume of merged) {
    const rival = kept.find(({ jobId }) => jobId === resume.jobId);
    if (rival?.archivedAt) await refuseIfExpected(scope, resume.id);
    if (rival) await foldResume(scope, merge.id, resume, rival);
  }
  const others = await db
    .update(resumes)
    .set({ candidateId: keptId })
    .where(eq(resumes.candidateId, mergedId))
    .returning({ id: resumes.id });

  const ids = [...kept, ...others].map(({ id }) => id);
  await recordHistory(scope, ids, 'merged', { names: [mobile] });
  await indexResumes(scope, ids);
  await audit(scope, 'candidatesMerged', keptInAudit(kept));
  return merge;
}

export async function undoMerge(scope: MemberScope, { id }: { id: number }): Promise<void> {
  const { db } = scope;
  await lockCompany(scope);
  const { keptId, mergedId, resumeIds, followerIds } = await findOwned(scope, merges, id);
  const isLater = and(gt(merges.id, id), eq(merges.mergedId, keptId));
  if ((await db.$count(merges, isLater)) > 0) {
    throw conflict(msg`This candidate has since been merged into another. Undo that merge first.`);
  }
  const before = await findCandidateResumes(scope, keptId, 'canAddResumes');
  const folded = await db.select().from(foldedResumes).where(eq(foldedResumes.mergeId, id));
  const jobIds = [...before, ...folded.map(({ row }) => row)].map(({ jobId }) => Number(jobId));
  await markBoardsChanged(scope, jobIds);

  const { mobile } = await findOwned(scope, candidates, mergedId);
  await db.update(candidates).set({ mergedIntoId: null }).where(eq(candidates.id, mergedId));
  await db
    .update(candidates)
    .set({ mergedIntoId: mergedId })
    .where(inArray(candidates.id, followerIds));
  // What has come from their own number since the merge is theirs too.
  const isTheirs = or(inArray(resumes.id, resumeIds), eq(resumes.mobile, mobile));
  await db
    .update(resumes)
    .set({ candidateId: mergedId })
    .where(and(eq(resumes.candidateId, keptId), isTheirs));
  for (const each of folded) {
    await unfoldResume(scope, each).catch((error: unknown) => {
      if (!isUniqueViolation(error)) throw error;
      throw conflict(
        msg`They have since applied to the same job again. Delete or move that resume first.`,
      );
    });
  }
  await db.delete(merges).where(eq(merges.id, id));

  const ids = [...before, ...folded.map(({ row }) => row)].map((resume) => Number(resume.id));
  await recordHistory(scope, ids, 'unmerged', { names: [mobile] });
  await audit(
    scope,
    'mergeUndone',
    keptInAudit(before.filter(({ id }) => !resumeIds.includes(id))),
  );
  await indexResumes(scope, ids);
}

export async function dismissDuplicate(scope: MemberScope, pair: Pair): Promise<void> {
  await findPair(scope, pair);
  const { id, otherId } = pair;
  await scope.db
    .update(candidates)
    .set({
      distinctFromIds: sql`${candidates.distinctFromIds} || case ${candidates.id} when ${id} then ${otherId}::integer else ${id}::integer end`,
    })
    .where(inArray(candidates.id, [id, otherId]));
}
