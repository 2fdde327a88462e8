import { backupLock, type Execute } from '../database/connection';
import type { Storage } from '../storage/storage';

/** While a backup runs its snapshot may still refer to a file, so removal is left to the sweep. */
export function keepingFilesForBackups(storage: Storage, execute: Execute): Storage {
  return {
    ...storage,
    async remove(key) {
      const { rows } = await execute(
        `select pg_try_advisory_xact_lock_shared(${backupLock}) as free`,
      );
      if (rows[0]?.free) return storage.remove(key);
      await execute('insert into pending_uploads (key) values ($1) on conflict do nothing', [key]);
    },
  };
}
