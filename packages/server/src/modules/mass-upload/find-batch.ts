import { eq } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import type { MemberScope } from '../../platform/http/caller';
import { forbidden } from '../../platform/refusal';
import { findOwned } from '../company/owned-records';
import { type BatchRecord, type RowRecord, uploadBatches, uploadRows } from './tables';

async function findBatch(scope: MemberScope, id: number, lock: boolean): Promise<BatchRecord> {
  const batch = await findOwned(scope, uploadBatches, id, { lock });
  if (batch.uploaderId !== scope.member.id) throw forbidden();
  return batch;
}

/** The member's own batch. Changes to it wait for one another, and put off its sweep. */
export async function findBatchToChange(scope: MemberScope, id: number): Promise<BatchRecord> {
  const batch = await findBatch(scope, id, true);
  await scope.db.update(uploadBatches).set({ changedAt: now }).where(eq(uploadBatches.id, id));
  return batch;
}

export async function findRow(scope: MemberScope, id: number): Promise<RowRecord> {
  const row = await findOwned(scope, uploadRows, id);
  await findBatch(scope, row.batchId, false);
  return row;
}

export async function findRowToChange(scope: MemberScope, id: number): Promise<RowRecord> {
  await findBatchToChange(scope, (await findOwned(scope, uploadRows, id)).batchId);
  // Again, since a submit may have taken it while we waited.
  return findOwned(scope, uploadRows, id);
}
