import { parseMobile } from '@jazb/core';
import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/mass-upload';
import { limits } from '@jazb/core/domain';
import { massUploadRule } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import { and, eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import { conflict } from '../../platform/refusal';
import { claimUploads, type Upload } from '../../platform/storage/uploads';
import { chosenFile } from './chosen-file';
import { deleteRows } from './discard';
import { findBatchToChange, findRowToChange } from './find-batch';
import { readUploadRow } from './read-row';
import { uploadRows } from './tables';

export async function addUploadRow(
  scope: MemberScope,
  batchId: number,
  uploads: Upload[],
): Promise<OutputOf<typeof api.addUploadRow>> {
  const { db, companyId } = scope;
  await findBatchToChange(scope, batchId);
  const upload = chosenFile(uploads, massUploadRule);
  const { name: fileName, size, key: storageKey, sha256 } = upload;
  const inBatch = eq(uploadRows.batchId, batchId);
  const [same] = await db
    .select({ id: uploadRows.id })
    .from(uploadRows)
    .where(and(inBatch, eq(uploadRows.sha256, sha256)));
  if (same) return { id: same.id, isRepeat: true };
  if ((await db.$count(uploadRows, inBatch)) >= limits.massUploadFiles) {
    throw conflict(msg`An upload can hold at most 500 files`);
  }

  await claimUploads(scope, [upload]);
  const { id } = await one(
    db.insert(uploadRows).values({ batchId, fileName, size, storageKey, sha256 }).returning(),
  );
  await scope.enqueue(readUploadRow, { companyId, rowId: id });
  return { id, isRepeat: false };
}

export async function updateUploadRow(
  scope: MemberScope,
  { id, mobile, ...typed }: ParsedInputOf<typeof api.updateUploadRow>,
): Promise<void> {
  await findRowToChange(scope, id);
  await scope.db
    .update(uploadRows)
    .set({ ...typed, mobile: parseMobile(mobile ?? '') ?? mobile })
    .where(eq(uploadRows.id, id));
}

export async function removeUploadRow(scope: MemberScope, { id }: { id: number }): Promise<void> {
  await findRowToChange(scope, id);
  await deleteRows(scope, eq(uploadRows.id, id));
}
