import { join } from 'node:path';
import { removeDemo } from '../demo/remove-demo';
import { openArchive } from '../platform/backup/open-archive';
import { restoreBackup } from '../platform/backup/restore-backup';
import { connect } from '../platform/database/connect';
import type { Execute } from '../platform/database/connection';
import { createLogger } from '../platform/logger';
import { createQueue } from '../platform/queue/queue';
import { readSettings, type Settings, StartupError } from '../platform/settings';
import { openStorage } from '../platform/storage/open-storage';

/** What to print. */
export async function restoreInto(
  settings: Settings,
  file: string,
  migrationsFolder: string,
): Promise<string> {
  const log = createLogger('error');
  const archive = await openArchive(file);
  const storage = await openStorage(settings);
  const connection = await connect(settings, log);
  const queue = createQueue(connection, [], log);
  const notes = [`Restored the backup of ${archive.manifest.createdAt}.`];
  async function finish(execute: Execute): Promise<void> {
    if (settings.mode !== 'production' || !(await removeDemo(execute))) return;
    notes.push('The demo was left out. Add an operator with: jazb operator add EMAIL');
  }
  try {
    await restoreBackup(archive, { connection, queue, storage, migrationsFolder, finish });
  } finally {
    archive.close();
    await queue.boss.stop({ graceful: false });
    await connection.close();
  }
  return notes.join('\n');
}

export async function restore([file, ...extra]: string[]): Promise<void> {
  if (!file || extra.length > 0) throw new StartupError('Usage: jazb restore FILE');
  const migrationsFolder = join(import.meta.dirname, 'migrations');
  console.log(await restoreInto(readSettings(process.env), file, migrationsFolder));
}
