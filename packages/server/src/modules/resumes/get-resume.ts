import { sensitiveFields } from '@jazb/core/application';
import type { ResumeDetails } from '@jazb/core/contract/resume-shapes';
import type { Resume } from '@jazb/core/contract/resumes';
import { and, desc, eq, ne } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import { can, type MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { countDuplicates } from '../duplicates/list-duplicates';
import { mayDeleteAttachment } from '../files/attachments';
import { isSensitiveFile } from '../files/file-links';
import { attachmentField, type FileRecord, fileColumns, files } from '../files/tables';
import { inJobsOf } from '../jobs/job-access';
import { cityOf } from '../lookups/places';
import { memberNames } from '../members/member-names';
import { pipelineStepsOf } from '../pipeline/pipeline-steps';
import { tasks } from '../tasks/tables';
import { findResume } from './find-resume';
import { historyOf } from './history';
import { resumeRowsOf, selectResumeRows } from './resume-rows';
import { sourceNameOf } from './source-name';
import { resumes, type StoredDetails, submissions } from './tables';

const maxOtherResumes = 100;

function presentDetails(
  details: StoredDetails,
  own: FileRecord[],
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
  const { resume, permissions, isLetIn } = await findResume(scope, id);
  const { candidateId } = resume;
  const allFiles = await db
    .select(fileColumns)
    .from(files)
    .where(eq(files.resumeId, id))
    .orderBy(files.id);
  const attachments = allFiles.filter(({ field }) => field === attachmentField);
  const later = await db
    .select()
    .from(submissions)
    .where(eq(submissions.resumeId, id))
    .orderBy(desc(submissions.id));
  const otherResumes = await selectResumeRows(
    scope,
    and(eq(resumes.candidateId, candidateId), ne(resumes.id, id), inJobsOf(member, resumes.jobId)),
    maxOtherResumes,
  );
  const row = await one(resumeRowsOf(scope, [id]));
  const steps = await pipelineStepsOf(scope, resume.jobId, permissions);
  const nameOf = await memberNames(scope);

  const present = (details: StoredDetails, submissionId: number | null): ResumeDetails =>
    presentDetails(
      details,
      allFiles.filter((file) => file.submissionId === submissionId && !attachments.includes(file)),
      scope,
    );
  const hasSensitive =
    allFiles.some(isSensitiveFile) ||
    [resume, ...later.map(({ details }) => details)].some(
      (details) => details.expectedSalary !== null || details.nationalIdCode !== null,
    );

  return {
    ...present(resume, null),
    ...row,
    candidateId,
    hasRecordsFromFile: resume.hasRecordsFromFile,
    sourceName: await sourceNameOf(scope, resume),
    hasHiddenDetails: hasSensitive && !can(member, 'resumes.viewSensitive'),
    laterSubmissions: later.map((each) => ({ ...present(each.details, each.id), ...each })),
    attachments: attachments.map((file) => ({
      ...file,
      uploaderName: nameOf(file.uploaderId ?? 0).name,
      canDelete: mayDeleteAttachment(file, member, permissions),
    })),
    otherResumes,
    isInPool: [row, ...otherResumes].some(({ job }) => job.isPool),
    duplicateCount: isLetIn ? await countDuplicates(scope, candidateId) : 0,
    openTaskCount: await db.$count(tasks, and(eq(tasks.resumeId, id), ne(tasks.status, 'done'))),
    steps: isLetIn ? steps : steps.filter((step) => step.id === resume.stepId),
    history: await historyOf(scope, id),
    permissions: {
      ...permissions,
      canOpenJob: isLetIn,
      canMove: permissions.canMoveResumes,
      canEdit: permissions.canAddResumes,
    },
  };
}
