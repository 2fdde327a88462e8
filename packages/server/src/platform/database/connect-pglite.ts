import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite, type Transaction } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import lockfile from 'proper-lockfile';
import { StartupError } from '../settings';
import type { Connection, Execute } from './connection';

function executorOf(client: PGlite | Transaction): Execute {
  return async (text, parameters) =>
    parameters?.length
      ? client.query(text, parameters)
      : { rows: (await client.exec(text)).flatMap(({ rows }) => rows) };
}

/** PGlite has no lock of its own, and two processes on one folder silently lose rows. */
async function lock(folder: string): Promise<() => Promise<void>> {
  try {
    // The lock of a killed process goes stale, and the retries outlast that.
    return await lockfile.lock(folder, {
      stale: 15_000,
      update: 2000,
      retries: { retries: 17, factor: 1, minTimeout: 1000 },
    });
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && error.code === 'ELOCKED')) throw error;
    throw new StartupError(
      `Another Jazb is using ${folder}. Stop it, or give this one another DATA_DIR.`,
    );
  }
}

export async function connectPglite(dataDir: string): Promise<Connection> {
  const folder = join(dataDir, 'database');
  mkdirSync(folder, { recursive: true });
  const unlock = await lock(folder);
  const client = await PGlite.create(folder);
  return {
    execute: executorOf(client),
    transaction: (work) =>
      client.transaction((tx) =>
        work(drizzle({ client: tx as unknown as PGlite, casing: 'snake_case' }), executorOf(tx)),
      ),
    async migrate(migrationsFolder, afterwards) {
      await migrate(drizzle({ client }), { migrationsFolder });
      await afterwards();
    },
    async close() {
      await client.close();
      await unlock();
    },
  };
}
