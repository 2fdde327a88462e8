import { startUploadBatch } from '../modules/mass-upload/batches';
import { addUploadRow } from '../modules/mass-upload/rows';
import { fullName } from '../modules/members/full-name';
import type { MemberScope } from '../platform/http/caller';
import type { Services } from '../platform/services';
import { storeUpload, type Upload } from '../platform/storage/uploads';
import { inventApplicant } from './demo-applicants';
import type { DemoJob } from './demo-jobs';
import { drawResumePdf } from './draw-resume-pdf';
import { createRandom } from './random';

const firstSerial = 900;

/** Six files: four sound ones, one with no address, and one cut short. */
export async function inventUploads(services: Services, job: DemoJob): Promise<Upload[]> {
  const random = createRandom(firstSerial);
  const uploads: Upload[] = [];
  for (let index = 0; index < 6; index++) {
    const person = inventApplicant(job, firstSerial + index, random);
    const pdf = await drawResumePdf(index === 2 ? { ...person, email: '' } : person);
    const file = { field: 'file', name: `رزومه ${fullName(person)}.pdf` };
    uploads.push(await storeUpload(services, file, [index === 4 ? pdf.subarray(0, 200) : pdf]));
  }
  return uploads;
}

/** Leaves an upload for this member to review. */
export async function seedMassUpload(
  scope: MemberScope,
  jobId: number,
  uploads: Upload[],
): Promise<void> {
  const { id } = await startUploadBatch(scope, { jobId });
  for (const upload of uploads) await addUploadRow(scope, id, [upload]);
}
