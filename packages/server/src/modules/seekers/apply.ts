import type { StandardField } from '@jazb/core/application';
import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/seeker-applications';
import { toLocale } from '@jazb/core/i18n';
import { eq } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import type { Presentable } from '../../platform/http/route';
import { storeUpload, type Upload } from '../../platform/storage/uploads';
import { findOwned } from '../company/owned-records';
import { markBoardChanged } from '../jobs/board-version';
import type { JobRecord } from '../jobs/tables';
import { findOpenJob } from '../public-jobs/open-job';
import { originOf } from '../public-jobs/origin';
import { readApplication } from '../public-jobs/read-application';
import { type Application, saveApplication } from '../resumes/save-application';
import { resumes } from '../resumes/tables';
import { asSeeker, type SeekerContext, type SeekerScope } from './find-seeker';
import { presentApplication, standingApplication } from './history';
import { keepAnswers } from './keep-answers';
import { type Plan, planApplication } from './plan-application';
import { type SavedFile, sentApplications, sentResumes } from './tables';

async function planFor(scope: SeekerScope, jobId: number): Promise<Plan & { job: JobRecord }> {
  const { job, form } = await findOpenJob(scope, jobId);
  const { sections, file } = scope.resume;
  return { job, ...planApplication(form, { ...sections, file }, scope.user.mobile) };
}

export function getApplicationPlan(
  context: SeekerContext,
  { id }: { id: number },
): Promise<Presentable<api.ApplicationPlan>> {
  return asSeeker(context, async (scope) => {
    const { saved, asked } = await planFor(scope, id);
    const standing = await standingApplication(scope, scope.resume.id, id);
    return {
      application: standing && presentApplication(standing, context.i18n),
      savedFields: Object.keys(saved) as StandardField[],
      form: asked,
    };
  });
}

/** The employer and the job seeker each have bytes of their own, which the other cannot delete. */
async function copyOf(context: SeekerContext, { name, key }: SavedFile | Upload): Promise<Upload> {
  const copy = await storeUpload(context, { field: 'file', name }, await context.storage.read(key));
  // The request then discards it, unless it is claimed.
  context.uploads.push(copy);
  return copy;
}

const isResumeFile = ({ field }: Upload): boolean => field === 'file';

/** Gives the employer the application, and the sender its line of history. */
export async function sendApplication(
  scope: CompanyScope,
  senderId: number,
  job: Pick<JobRecord, 'id' | 'title'>,
  application: Omit<Application, 'jobId'>,
): Promise<number> {
  const { db } = scope;
  const resumeId = await saveApplication(scope, { ...application, jobId: job.id });
  const line = { jobTitle: job.title, sentAt: now };
  const { id: applicationId } = await one(
    db
      .insert(sentApplications)
      .values({ senderId, jobId: job.id, ...line })
      .onConflictDoUpdate({
        target: [sentApplications.senderId, sentApplications.jobId],
        set: line,
      })
      .returning(),
  );
  const { movedAt } = await findOwned(scope, resumes, resumeId);
  await db.delete(sentResumes).where(eq(sentResumes.applicationId, applicationId));
  await db.insert(sentResumes).values({ applicationId, resumeId, movedAtArrival: movedAt });
  return resumeId;
}

export async function applyAsSeeker(
  context: SeekerContext,
  input: ParsedInputOf<typeof api.applyAsSeeker>,
): Promise<void> {
  const { job, saved, whole, resume, isSent } = await asSeeker(context, async (scope) => ({
    ...(await planFor(scope, input.id)),
    resume: scope.resume,
    isSent: await standingApplication(scope, scope.resume.id, input.id),
  }));
  if (isSent) return;

  const uploads = resume.file
    ? [...context.uploads.filter((each) => !isResumeFile(each)), await copyOf(context, resume.file)]
    : context.uploads;
  const application = readApplication(whole, { ...input, ...saved }, uploads);
  const newFile = resume.file ? undefined : application.uploads.find(isResumeFile);
  const fileToKeep = newFile && (await copyOf(context, newFile));
  await context.database.asCompany(job.companyId, async (scope) => {
    await markBoardChanged(scope, job.id);
    // Asked again under the job's lock, for a button that was pressed twice.
    if (await standingApplication(scope, resume.id, job.id)) return;
    const origin = await originOf(scope, job.id, input);
    const locale = toLocale(context.i18n.locale);
    await sendApplication(scope, resume.id, job, { ...application, ...origin, locale });
  });
  await asSeeker(context, (scope) => keepAnswers(scope, application.details, fileToKeep));
}
