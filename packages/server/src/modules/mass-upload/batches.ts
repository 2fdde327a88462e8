import type { UploadBatch } from '@jazb/core/contract/mass-upload';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import type { MemberScope } from '../../platform/http/caller';
import { conflict, Refusal } from '../../platform/refusal';
import { findJobToAddTo } from '../jobs/job-access';
import { deleteBatch } from './discard';
import { findBatchToChange } from './find-batch';
import { reviewRows } from './review-rows';
import { uploadBatches, uploadRows } from './tables';

/** A member who has left the job's team keeps their batch, and chooses another job for it. */
async function jobOf(scope: MemberScope, jobId: number): Promise<UploadBatch['job']> {
  try {
    const { id, title, isPool } = await findJobToAddTo(scope, jobId);
    return { id, isPool, name: isPool ? scope.i18n._(msg`Talent pool`) : title };
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

export async function getUploadBatch(scope: MemberScope): Promise<{ batch: UploadBatch | null }> {
  const [batch] = await scope.db
    .select()
    .from(uploadBatches)
    .where(eq(uploadBatches.uploaderId, scope.member.id));
  if (!batch) return { batch: null };
  const job = await jobOf(scope, batch.jobId);
  return { batch: { id: batch.id, job, rows: await reviewRows(scope, batch.id, job?.id) } };
}

export async function startUploadBatch(
  scope: MemberScope,
  { jobId }: { jobId: number },
): Promise<{ id: number }> {
  const { db, member } = scope;
  await findJobToAddTo(scope, jobId);
  const [earlier] = await db
    .select()
    .from(uploadBatches)
    .where(eq(uploadBatches.uploaderId, member.id))
    .for('update');
  if (earlier && (await db.$count(uploadRows, eq(uploadRows.batchId, earlier.id))) === 0) {
    await deleteBatch(scope, earlier.id);
  }
  const [batch] = await db
    .insert(uploadBatches)
    .values({ jobId, uploaderId: member.id })
    .onConflictDoNothing()
    .returning();
  if (!batch) throw conflict(msg`Submit or discard your earlier upload first`);
  return batch;
}

export async function changeUploadBatchJob(
  scope: MemberScope,
  { id, jobId }: { id: number; jobId: number },
): Promise<void> {
  await findBatchToChange(scope, id);
  await findJobToAddTo(scope, jobId);
  await scope.db.update(uploadBatches).set({ jobId }).where(eq(uploadBatches.id, id));
}

export async function discardUploadBatch(
  scope: MemberScope,
  { id }: { id: number },
): Promise<void> {
  await findBatchToChange(scope, id);
  await deleteBatch(scope, id);
}
