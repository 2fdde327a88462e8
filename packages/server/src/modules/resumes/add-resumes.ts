import type { ResumeSource } from '@jazb/core/domain';
import type { Locale } from '@jazb/core/i18n';
import { and, eq, inArray } from 'drizzle-orm';
import { inBatches, one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { digest } from '../../platform/secrets';
import { attachFiles, type ResumeUpload } from '../files/attach-files';
import { markBoardChanged } from '../jobs/board-version';
import { stepsOf } from '../jobs/job-steps';
import type { JobStep } from '../jobs/tables';
import { indexResumes } from '../search/index-resumes';
import { candidateIdsOf } from './candidates';
import { derivedColumns } from './derived-columns';
import { resumesEntered } from './events';
import { resumeHistory, resumes, type StoredDetails } from './tables';

export interface NewResume {
  details: StoredDetails;
  source: ResumeSource;
  /** The language that the candidate applied in. Absent when a member adds the resume. */
  locale?: Locale;
  uploads?: ResumeUpload[];
  linkId?: number | null;
  publisherId?: number | null;
  jobBoardId?: number;
  /** It is a row of a spreadsheet, whatever its source. */
  isImported?: boolean;
  /** The member who added it, when the candidate did not apply. */
  actorId?: number;
  /** The job that it was copied from. */
  fromJobTitle?: string;
  hasRecordsFromFile?: boolean;
  tagIds?: number[];
}

export function fingerprintOf({ details, uploads = [] }: NewResume): string {
  return digest(JSON.stringify([details, uploads.map(({ field, sha256 }) => [field, sha256])]));
}

/** A spreadsheet holds past candidates, often thousands, so its rows set nothing off. */
async function announceArrivals(
  scope: CompanyScope,
  { id: stepId, jobId }: JobStep,
  added: (NewResume & { id: number })[],
  movedAt: Date,
): Promise<void> {
  const entry = { companyId: scope.companyId, jobId, stepId, movedAt: movedAt.toISOString() };
  for (const cause of ['applied', 'added'] as const) {
    const resumeIds = added
      .filter(
        ({ source, isImported, actorId }) =>
          source !== 'import' && !isImported && cause === (actorId ? 'added' : 'applied'),
      )
      .map(({ id }) => id);
    if (resumeIds[0]) await scope.emit(resumesEntered, { ...entry, resumeIds, cause, chain: [] });
  }
}

async function addSome(
  scope: CompanyScope,
  step: JobStep,
  given: NewResume[],
): Promise<(number | null)[]> {
  const { db } = scope;
  const candidateIds = await candidateIdsOf(
    scope,
    given.map(({ details }) => details.mobile),
  );
  const present = await db
    .select({ id: resumes.candidateId })
    .from(resumes)
    .where(
      and(eq(resumes.jobId, step.jobId), inArray(resumes.candidateId, [...candidateIds.values()])),
    );
  const taken = new Set(present.map(({ id }) => id));
  const fresh = given.flatMap((resume, index) => {
    const candidateId = candidateIds.get(resume.details.mobile) as number;
    if (taken.has(candidateId)) return [];
    taken.add(candidateId);
    return { ...resume, candidateId, index };
  });
  if (fresh.length === 0) return given.map(() => null);

  const inserted = await db
    .insert(resumes)
    .values(
      fresh.map((resume) => ({
        ...resume.details,
        ...derivedColumns(resume.details),
        jobId: step.jobId,
        stepId: step.id,
        candidateId: resume.candidateId,
        source: resume.source,
        locale: resume.locale,
        linkId: resume.linkId,
        publisherId: resume.publisherId,
        jobBoardId: resume.jobBoardId,
        hasRecordsFromFile: resume.hasRecordsFromFile,
        tagIds: resume.tagIds,
        fingerprint: fingerprintOf(resume),
      })),
    )
    .returning({ id: resumes.id, candidateId: resumes.candidateId, movedAt: resumes.movedAt });
  const idByCandidate = new Map(inserted.map(({ id, candidateId }) => [candidateId, id]));
  const added = fresh.map((each) => ({
    ...each,
    id: idByCandidate.get(each.candidateId) as number,
  }));

  for (const { id, uploads = [] } of added) await attachFiles(scope, { resumeId: id }, uploads);
  await db.insert(resumeHistory).values(
    added.map(({ id, actorId, fromJobTitle }) => ({
      resumeId: id,
      type: 'received' as const,
      actorId,
      details: {
        toStepName: step.name,
        toStepKind: step.kind,
        ...(fromJobTitle && { names: [fromJobTitle] }),
      },
    })),
  );
  await indexResumes(scope, [...idByCandidate.values()]);
  if (inserted[0]) await announceArrivals(scope, step, added, inserted[0].movedAt);
  const idByIndex = new Map(added.map(({ index, id }) => [index, id]));
  return given.map((_, index) => idByIndex.get(index) ?? null);
}

/**
 * Puts people in a job's first step, and returns each one's resume id: null for anyone who is
 * already in the job. Only a step rule may message them. Permission is the caller's to check.
 */
export async function addResumes(
  scope: CompanyScope,
  jobId: number,
  given: NewResume[],
): Promise<(number | null)[]> {
  await markBoardChanged(scope, jobId);
  const step = await one(stepsOf(scope, jobId));
  const ids: (number | null)[] = [];
  for (const batch of inBatches(given)) ids.push(...(await addSome(scope, step, batch)));
  return ids;
}
