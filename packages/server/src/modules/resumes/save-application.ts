import { and, eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { attachFiles } from '../files/attach-files';
import { indexResumes } from '../search/index-resumes';
import { addResumes, fingerprintOf, type NewResume } from './add-resumes';
import { candidateIdsOf } from './candidates';
import { resumeReceived } from './events';
import { resumeHistory, resumes, submissions } from './tables';

export interface Application extends NewResume {
  jobId: number;
}

async function addSubmission(
  scope: CompanyScope,
  application: Application,
  resumeId: number,
): Promise<void> {
  const { details, uploads = [], actorId } = application;
  const [submission] = await scope.db
    .insert(submissions)
    .values({ resumeId, details, fingerprint: fingerprintOf(application) })
    .onConflictDoNothing()
    .returning({ id: submissions.id });
  if (!submission) return;
  await attachFiles(scope, { resumeId, submissionId: submission.id }, uploads);
  await scope.db
    .insert(resumeHistory)
    .values({ resumeId, type: 'resubmitted', actorId, details: {} });
  await indexResumes(scope, [resumeId]);
}

/**
 * Makes a resume or, if this mobile number has one in the job, files the application beside it.
 * An exact repeat, such as a retry after a lost answer, adds nothing. Returns the resume's id.
 */
export async function saveApplication(
  scope: CompanyScope,
  application: Application,
): Promise<number> {
  const { jobId, details, locale, actorId } = application;
  const [resumeId] = await addResumes(scope, jobId, [application]);
  if (resumeId) {
    if (locale && !actorId) {
      await scope.emit(resumeReceived, { companyId: scope.companyId, resumeId, locale });
    }
    return resumeId;
  }

  const [candidateId = 0] = (await candidateIdsOf(scope, [details.mobile])).values();
  const existing = await one(
    scope.db
      .select({ id: resumes.id, fingerprint: resumes.fingerprint })
      .from(resumes)
      .where(and(eq(resumes.candidateId, candidateId), eq(resumes.jobId, jobId))),
  );
  if (existing.fingerprint !== fingerprintOf(application)) {
    await addSubmission(scope, application, existing.id);
  }
  return existing.id;
}
