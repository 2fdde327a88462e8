import { fold } from '@jazb/core';
import type { ResumeSource } from '@jazb/core/domain';
import type { Locale } from '@jazb/core/i18n';
import { and, eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { digest } from '../../platform/secrets';
import type { Upload } from '../../platform/storage/uploads';
import { attachFiles } from '../files/attach-files';
import { markBoardChanged } from '../jobs/board-version';
import { stepsOf } from '../jobs/job-steps';
import { resumeReceived } from './events';
import { candidates, resumeHistory, resumes, type StoredDetails, submissions } from './tables';

export interface Application {
  jobId: number;
  details: StoredDetails;
  uploads: Upload[];
  source: ResumeSource;
  linkId: number | null;
  locale: Locale;
}

function fingerprintOf({ details, uploads }: Application): string {
  return digest(JSON.stringify([details, uploads.map(({ field, sha256 }) => [field, sha256])]));
}

/** The title of the job that they hold or, failing that, last held. */
function headlineOf({ records }: StoredDetails): string | null {
  const endOf = (job: Record<string, unknown>): number => Number(job.endYear ?? 9999);
  const [latest] = (records.experience ?? []).toSorted((a, b) => endOf(b) - endOf(a));
  return latest ? String(latest.title) : null;
}

async function candidateIdOf({ db }: CompanyScope, mobile: string): Promise<number> {
  const { id } = await one(
    db
      .insert(candidates)
      .values({ mobile })
      // An update that changes nothing, because only then is the existing row returned.
      .onConflictDoUpdate({ target: [candidates.companyId, candidates.mobile], set: { mobile } })
      .returning({ id: candidates.id }),
  );
  return id;
}

async function addResume(
  scope: CompanyScope,
  application: Application,
  candidateId: number,
): Promise<number> {
  const { jobId, details, uploads, source, linkId, locale } = application;
  const step = await one(stepsOf(scope, jobId));
  const headline = headlineOf(details);
  const { firstName, lastName, mobile, email } = details;
  const { id: resumeId } = await one(
    scope.db
      .insert(resumes)
      .values({
        ...details,
        jobId,
        candidateId,
        stepId: step.id,
        source,
        linkId,
        headline,
        searchText: fold([firstName, lastName, mobile, email, headline].join(' ')),
        fingerprint: fingerprintOf(application),
      })
      .returning({ id: resumes.id }),
  );
  await attachFiles(scope, { resumeId }, uploads);
  await scope.db.insert(resumeHistory).values({
    resumeId,
    type: 'received',
    details: { toStepName: step.name, toStepKind: step.kind },
  });
  await scope.emit(resumeReceived, { companyId: scope.companyId, resumeId, locale });
  return resumeId;
}

async function addSubmission(
  scope: CompanyScope,
  application: Application,
  resumeId: number,
): Promise<void> {
  const [submission] = await scope.db
    .insert(submissions)
    .values({ resumeId, details: application.details, fingerprint: fingerprintOf(application) })
    .onConflictDoNothing()
    .returning({ id: submissions.id });
  if (!submission) return;
  await attachFiles(scope, { resumeId, submissionId: submission.id }, application.uploads);
  await scope.db.insert(resumeHistory).values({ resumeId, type: 'resubmitted', details: {} });
}

/**
 * Makes a resume or, if this mobile number has one in the job, files the application beside it.
 * An exact repeat, such as a retry after a lost answer, adds nothing. Returns the resume's id.
 */
export async function saveApplication(
  scope: CompanyScope,
  application: Application,
): Promise<number> {
  const { jobId, details } = application;
  await markBoardChanged(scope, jobId);
  const candidateId = await candidateIdOf(scope, details.mobile);
  const [existing] = await scope.db
    .select({ id: resumes.id, fingerprint: resumes.fingerprint })
    .from(resumes)
    .where(and(eq(resumes.candidateId, candidateId), eq(resumes.jobId, jobId)));
  if (!existing) return addResume(scope, application, candidateId);

  if (existing.fingerprint !== fingerprintOf(application)) {
    await addSubmission(scope, application, existing.id);
  }
  return existing.id;
}
