import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import type { Connection, Execute } from '../database/connection';
import { StartupError } from '../settings';
import type { Storage } from '../storage/storage';
import { filesFolder, type Manifest, manifestPath, tablePath, tasksPath } from './manifest';
import { namedKeys } from './named-keys';
import { isMigrated, quoted, tablesOf } from './schema';

type AddEntry = (path: string, content: Readable) => Promise<void>;

// Recurring tasks have a singleton key, and any server offers them anew.
const waitingTasks = `
  select json_build_object('name', name, 'data', data, 'startAfter', start_after)::text as line
  from pgboss.job where state < 'completed' and singleton_key is null order by created_on`;

async function* linesOf(
  execute: Execute,
  query: string,
  onLines?: (count: number) => void,
): AsyncIterable<Buffer> {
  await execute(`declare lines no scroll cursor for ${query}`);
  for (;;) {
    const lines = (await execute('fetch 500 from lines')).rows.map(({ line }) => String(line));
    if (lines.length === 0) break;
    onLines?.(lines.length);
    yield Buffer.from(`${lines.join('\n')}\n`);
  }
  await execute('close lines');
}

async function addEntries(execute: Execute, storage: Storage, add: AddEntry): Promise<Manifest> {
  if (!(await isMigrated(execute))) {
    throw new StartupError('There is nothing to back up here. Check DATABASE_URL or DATA_DIR.');
  }
  await execute(`set local datestyle = 'ISO, YMD'; set local timezone = 'UTC'`);
  const { rows } = await execute(`
    select (select max(created_at) from drizzle.__drizzle_migrations) as "migratedTo",
      (select json_object_agg(sequencename, last_value::text) from pg_sequences
       where schemaname = 'public' and last_value is not null) as sequences`);
  const manifest: Manifest = {
    format: 1,
    createdAt: new Date().toISOString(),
    migratedTo: Number(rows[0]?.migratedTo),
    tables: [],
    sequences: (rows[0]?.sequences ?? {}) as Manifest['sequences'],
    fileCount: 0,
  };

  for (const { name, columns } of await tablesOf(execute)) {
    const table = { name, columns: columns.map((column) => column.name), rows: 0 };
    const texts = table.columns.map((column) => `${quoted(column)}::text`);
    const query = `select to_json(array[${texts}])::text as line from ${quoted(name)}`;
    const lines = linesOf(execute, query, (count) => {
      table.rows += count;
    });
    await add(tablePath(name), Readable.from(lines));
    manifest.tables.push(table);
  }
  await add(tasksPath, Readable.from(linesOf(execute, waitingTasks)));
  const named = await namedKeys(execute);
  for await (const key of storage.keys()) {
    if (!named.has(key)) continue;
    await add(filesFolder + key, await storage.read(key));
    manifest.fileCount++;
  }
  await add(manifestPath, Readable.from([Buffer.from(JSON.stringify(manifest))]));
  return manifest;
}

/** Written aside and then renamed, so that a failure leaves an earlier backup of this name whole. */
export async function writeBackup(
  connection: Connection,
  storage: Storage,
  file: string,
): Promise<Manifest> {
  const draft = `${file}.partial`;
  const zip = new ZipFile();
  const written = pipeline(
    zip.outputStream,
    createWriteStream(draft, { mode: 0o600, flush: true }),
  );
  const failedToWrite = written.catch((error: Error) => {
    throw new StartupError(`Could not write ${file}: ${error.message}`);
  });
  failedToWrite.catch(() => {});
  const add: AddEntry = async (path, content) => {
    zip.addReadStream(content, path, { compress: !path.startsWith(filesFolder) });
    await Promise.race([finished(content), failedToWrite]);
  };
  try {
    const manifest = await connection.snapshot((execute) => addEntries(execute, storage, add));
    zip.end();
    await failedToWrite;
    await rename(draft, file);
    return manifest;
  } catch (error) {
    (zip.outputStream as Readable).destroy();
    await written.catch(() => {});
    await rm(draft, { force: true });
    throw error;
  }
}
