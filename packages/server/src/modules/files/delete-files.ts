import { inArray, type SQL } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { removeFilesSoon } from '../../platform/storage/uploads';
import { files } from './tables';

/** Deletes the records, and then the bytes that no other resume shares. */
export async function deleteFiles(scope: CompanyScope, which: SQL): Promise<void> {
  const { db } = scope;
  const deleted = await db.delete(files).where(which).returning({ key: files.storageKey });
  const keys = new Set(deleted.map(({ key }) => key));
  const shared = await db
    .select({ key: files.storageKey })
    .from(files)
    .where(inArray(files.storageKey, [...keys]));
  for (const { key } of shared) keys.delete(key);
  await removeFilesSoon(scope, [...keys]);
}
