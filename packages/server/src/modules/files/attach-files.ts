import type { CompanyScope } from '../../platform/database/scope';
import { claimUploads, type Upload } from '../../platform/storage/uploads';
import { files } from './tables';

export async function attachFiles(
  scope: CompanyScope,
  owner: { resumeId: number; submissionId?: number },
  uploads: Upload[],
): Promise<void> {
  if (uploads.length === 0) return;
  await claimUploads(scope, uploads);
  await scope.db
    .insert(files)
    .values(uploads.map((upload) => ({ ...upload, ...owner, storageKey: upload.key })));
}
