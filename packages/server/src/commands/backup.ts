import { writeBackup } from '../platform/backup/write-backup';
import { connect } from '../platform/database/connect';
import { createLogger } from '../platform/logger';
import { readSettings, StartupError } from '../platform/settings';
import { openStorage } from '../platform/storage/open-storage';

/** It migrates nothing, so a new release can back up an old one's data before the upgrade. */
export async function backup([file, ...extra]: string[]): Promise<void> {
  if (!file || extra.length > 0) throw new StartupError('Usage: jazb backup FILE');
  const settings = readSettings(process.env);
  const storage = await openStorage(settings);
  const connection = await connect(settings, createLogger('error'));
  const { tables, fileCount } = await writeBackup(connection, storage, file).finally(
    connection.close,
  );
  const rowCount = tables.reduce((sum, { rows }) => sum + rows, 0);
  console.log(`Wrote ${rowCount} records and ${fileCount} files to ${file}.`);
}
