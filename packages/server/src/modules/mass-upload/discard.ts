import { eq, inArray, lt, type SQL } from 'drizzle-orm';
import { secondsFromNow } from '../../platform/database/columns';
import type { Scope } from '../../platform/database/scope';
import { hourly, type Task } from '../../platform/queue/task';
import { releaseFile } from '../../platform/storage/uploads';
import { uploadBatches, uploadRows } from './tables';

const staleDays = 14;

/** Their files become pending again: to be claimed by a resume, or else swept. */
export async function deleteRows(scope: Scope, which: SQL): Promise<void> {
  const deleted = await scope.db
    .delete(uploadRows)
    .where(which)
    .returning({ key: uploadRows.storageKey });
  for (const { key } of deleted) await releaseFile(scope, key);
}

export async function deleteBatch(scope: Scope, id: number): Promise<void> {
  await deleteRows(scope, eq(uploadRows.batchId, id));
  await scope.db.delete(uploadBatches).where(eq(uploadBatches.id, id));
}

/** For the erasure of a candidate, in their company's scope. */
export async function eraseUploadRows(scope: Scope, mobiles: string[]): Promise<void> {
  await deleteRows(scope, inArray(uploadRows.mobile, mobiles));
}

export const sweepUploadBatches: Task = hourly('sweep-upload-batches', ({ database }) =>
  database.asSystem('queue', async (scope) => {
    const stale = await scope.db
      .select()
      .from(uploadBatches)
      .where(lt(uploadBatches.changedAt, secondsFromNow(-staleDays * 24 * 3600)))
      .for('update');
    for (const { id } of stale) await deleteBatch(scope, id);
  }),
);
