import { completeRow, type UploadRow } from '@jazb/core/contract/mass-upload';
import { errorMap, messagesByField } from '@jazb/core/fields';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import type { MemberScope } from '../../platform/http/caller';
import { resumeIdsInJob } from './resumes-in-job';
import { uploadRows } from './tables';

const { id, fileName, status, firstName, lastName, mobile, email } = uploadRows;

/** A batch's rows in the order of upload, each with what stands between it and a resume. */
export async function reviewRows(
  scope: MemberScope,
  batchId: number,
  jobId: number | undefined,
): Promise<UploadRow[]> {
  const rows = await scope.db
    .select({ id, fileName, status, firstName, lastName, mobile, email })
    .from(uploadRows)
    .where(eq(uploadRows.batchId, batchId))
    .orderBy(id);
  const mobiles = rows.flatMap((row) => row.mobile ?? []);
  const resumeIds = jobId ? await resumeIdsInJob(scope, jobId, mobiles) : undefined;
  const error = errorMap(scope.i18n);

  return rows.map((row) => {
    const typed = Object.entries(row).map(([field, value]) => [field, value ?? '']);
    const checked = completeRow.safeParse(Object.fromEntries(typed), { error });
    const errors =
      checked.success || row.status === 'waiting' ? {} : messagesByField(checked.error);
    const twin = rows.find((other) => other !== row && row.mobile && other.mobile === row.mobile);
    const isRepeated = twin && !errors.mobile;
    if (isRepeated) errors.mobile = scope.i18n._(msg`Another file in this upload has this number`);
    return {
      ...row,
      errors,
      repeatedRowId: isRepeated ? twin.id : null,
      existingResumeId: resumeIds?.get(row.mobile ?? '') ?? null,
      isReady: row.status !== 'waiting' && Object.keys(errors).length === 0,
    };
  });
}
