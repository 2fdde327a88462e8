import { sensitiveFields } from '@jazb/core/application';
import type { ResumeDetails } from '@jazb/core/contract/resume-shapes';
import type { Resume } from '@jazb/core/contract/resumes';
import { desc, eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import { can, type MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { findOwned } from '../company/owned-records';
import { isSensitiveFile } from '../files/file-links';
import { files, type StoredFile } from '../files/tables';
import { findJob } from '../jobs/job-access';
import { links } from '../links/tables';
import { cityOf } from '../lookups/places';
import { pipelineStepsOf } from '../pipeline/pipeline-steps';
import { historyOf } from './history';
import { selectResumeRows } from './resume-rows';
import { resumes, type StoredDetails, submissions } from './tables';

function presentDetails(
  details: StoredDetails,
  own: StoredFile[],
  { member, i18n }: MemberScope,
): ResumeDetails {
  const seesSensitive = can(member, 'resumes.viewSensitive');
  return {
    ...details,
    ...(!seesSensitive && Object.fromEntries(sensitiveFields.map((key) => [key, null]))),
    city: cityOf(details.cityId, i18n),
    files: own.filter((file) => seesSensitive || !isSensitiveFile(file)),
  };
}

export async function getResume(
  scope: MemberScope,
  { id }: { id: number },
): Promise<Presentable<Resume>> {
  const { db, member } = scope;
  const resume = await findOwned(scope, resumes, id);
  const { permissions } = await findJob(scope, resume.jobId);
  const allFiles = await db.select().from(files).where(eq(files.resumeId, id)).orderBy(files.id);
  const later = await db
    .select()
    .from(submissions)
    .where(eq(submissions.resumeId, id))
    .orderBy(desc(submissions.id));

  const seesSensitive = can(member, 'resumes.viewSensitive');
  const present = (details: StoredDetails, submissionId: number | null): ResumeDetails =>
    presentDetails(
      details,
      allFiles.filter((file) => file.submissionId === submissionId),
      scope,
    );
  const hasSensitive =
    allFiles.some(isSensitiveFile) ||
    [resume, ...later.map(({ details }) => details)].some(
      (details) => details.expectedSalary !== null || details.nationalIdCode !== null,
    );

  return {
    ...present(resume, null),
    ...(await one(selectResumeRows(scope, eq(resumes.id, id), 1))),
    linkName: resume.linkId ? (await findOwned(scope, links, resume.linkId)).name : null,
    hasHiddenDetails: hasSensitive && !seesSensitive,
    laterSubmissions: later.map((each) => ({ ...present(each.details, each.id), ...each })),
    steps: await pipelineStepsOf(scope, resume.jobId, permissions),
    history: await historyOf(scope, id),
  };
}
