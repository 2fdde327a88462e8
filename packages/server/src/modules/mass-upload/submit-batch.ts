import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import * as api from '@jazb/core/contract/mass-upload';
import { msg } from '@lingui/core/macro';
import { inArray } from 'drizzle-orm';
import type { MemberScope } from '../../platform/http/caller';
import { Refusal } from '../../platform/refusal';
import { findJobToAddTo } from '../jobs/job-access';
import { addResumes, type NewResume } from '../resumes/add-resumes';
import { saveApplication } from '../resumes/save-application';
import { detailsOf } from './details-of';
import { deleteBatch, deleteRows } from './discard';
import { findBatchToChange } from './find-batch';
import { reviewRows } from './review-rows';
import { type RowRecord, uploadRows } from './tables';

function resumeOf(row: RowRecord, actorId: number): NewResume {
  const { fileName: name, storageKey: key, size, sha256, text, records } = row;
  const file = { field: 'file', suffix: 'pdf', type: 'application/pdf', name, key, size, sha256 };
  return {
    details: detailsOf(api.completeRow.parse(row), records),
    uploads: [{ ...file, text: text ?? undefined }],
    hasRecordsFromFile: Object.keys(records).length > 0,
    source: 'upload',
    actorId,
  };
}

export async function submitUploadBatch(
  scope: MemberScope,
  { id, readyOnly }: ParsedInputOf<typeof api.submitUploadBatch>,
): Promise<OutputOf<typeof api.submitUploadBatch>> {
  const { jobId } = await findBatchToChange(scope, id);
  await findJobToAddTo(scope, jobId);
  const reviewed = await reviewRows(scope, id, jobId);
  const readyIds = reviewed.filter(({ isReady }) => isReady).map((row) => row.id);
  const left = reviewed.length - readyIds.length;
  if (readyIds.length === 0) throw new Refusal(422, msg`No resume is ready to be submitted`);
  if (left > 0 && !readyOnly) {
    throw new Refusal(
      422,
      msg`Every row needs a first name, a last name, a valid mobile number of its own and a valid email`,
    );
  }

  const isReady = inArray(uploadRows.id, readyIds);
  const rows = await scope.db.select().from(uploadRows).where(isReady).orderBy(uploadRows.id);
  await (left > 0 ? deleteRows(scope, isReady) : deleteBatch(scope, id));
  const resumes = rows.map((row) => resumeOf(row, scope.member.id));
  const resumeIds = await addResumes(scope, jobId, resumes);
  const returning = resumes.filter((_, index) => resumeIds[index] === null);
  for (const resume of returning) await saveApplication(scope, { ...resume, jobId });
  return { added: resumes.length - returning.length, addedToExisting: returning.length, left };
}
