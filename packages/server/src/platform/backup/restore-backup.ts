import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator';
import type { Connection, Execute } from '../database/connection';
import type { Queue } from '../queue/queue';
import { StartupError } from '../settings';
import type { Storage } from '../storage/storage';
import { filesFolder, type Manifest, tablePath, tasksPath } from './manifest';
import { namedKeys } from './named-keys';
import type { Archive } from './open-archive';
import { isMigrated, quoted, type Table, withoutKeysOrTriggers } from './schema';

export interface RestoreTarget {
  connection: Connection;
  queue: Queue;
  storage: Storage;
  migrationsFolder: string;
  /** Runs last, on the current tables, before anything is committed. */
  finish?: (execute: Execute) => Promise<void>;
}

const batchCharacters = 2_000_000;

async function* batchesOf(lines: AsyncIterable<string>): AsyncIterable<string[]> {
  let [batch, size]: [string[], number] = [[], 0];
  for await (const line of lines) {
    batch.push(line);
    size += line.length;
    if (size < batchCharacters) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** As Drizzle's migrator does, which can neither stop partway nor join a transaction. */
async function migrate(execute: Execute, migrations: MigrationMeta[]): Promise<void> {
  await execute(`
    create schema if not exists drizzle;
    create table if not exists drizzle.__drizzle_migrations
      (id serial primary key, hash text not null, created_at bigint)`);
  for (const { sql, hash, folderMillis } of migrations) {
    for (const statement of sql) await execute(statement);
    await execute('insert into drizzle.__drizzle_migrations (hash, created_at) values ($1, $2)', [
      hash,
      folderMillis,
    ]);
  }
}

async function loadTable(
  execute: Execute,
  archive: Archive,
  { name, columns }: Manifest['tables'][number],
  table: Table | undefined,
): Promise<void> {
  const values = columns.map((column, index) => {
    const type = table?.columns.find((each) => each.name === column)?.type;
    if (!type) throw new StartupError(`The backup has ${name}.${column}, which is not Jazb's.`);
    return `(line ->> ${index})::${type}`;
  });
  // What the migrations put there is in the backup too, perhaps changed.
  await execute(`truncate ${quoted(name)}`);
  for await (const batch of batchesOf(archive.linesOf(tablePath(name)))) {
    await execute(
      `insert into ${quoted(name)} (${columns.map(quoted)}) overriding system value
       select ${values} from jsonb_array_elements($1::text::jsonb) as line`,
      [`[${batch}]`],
    );
  }
}

/** The data goes in as one transaction, so after a failure the database is still new. */
export async function restoreBackup(archive: Archive, target: RestoreTarget): Promise<void> {
  const { connection, queue, storage, migrationsFolder, finish } = target;
  const { migratedTo, tables, sequences } = archive.manifest;
  const migrations = readMigrationFiles({ migrationsFolder });
  const done = migrations.findIndex(({ folderMillis }) => folderMillis === migratedTo) + 1;
  if (done === 0) throw new StartupError('The backup is from a newer Jazb. Upgrade first.');
  if (await isMigrated(connection.execute)) {
    throw new StartupError(
      'Jazb has already used this database, and a restore overwrites nothing. Name a new one in DATABASE_URL, or a new DATA_DIR.',
    );
  }

  await queue.install();
  await connection.transaction(async (_db, execute) => {
    await migrate(execute, migrations.slice(0, done));
    await withoutKeysOrTriggers(execute, async (present) => {
      for (const saved of tables) {
        const table = present.find(({ name }) => name === saved.name);
        await loadTable(execute, archive, saved, table);
      }
    });
    for (const [name, value] of Object.entries(sequences)) {
      await execute('select setval($1::text::regclass, $2::text::bigint)', [quoted(name), value]);
    }
    for await (const batch of batchesOf(archive.linesOf(tasksPath))) {
      const tasks = batch
        .map((line) => JSON.parse(line))
        .map((task) => ({ ...task, startAfter: new Date(task.startAfter) }));
      await queue.boss.insert(tasks, { db: { executeSql: execute } });
    }
    await migrate(execute, migrations.slice(done));
    await finish?.(execute);
    const named = await namedKeys(execute);
    for (const key of archive.fileKeys.filter((each) => named.has(each)))
      await storage.write(key, archive.bytesOf(filesFolder + key));
  });
  await connection.execute('analyze');
}
