import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite, type Transaction } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import type { Connection, Db, Execute } from './connection';
import { lockFolder } from './lock-folder';

function dbOf(client: PGlite | Transaction): Db {
  return drizzle({ client: client as PGlite, casing: 'snake_case' });
}

function executorOf(client: PGlite | Transaction): Execute {
  return async (text, parameters) =>
    parameters?.length
      ? client.query(text, parameters)
      : { rows: (await client.exec(text)).flatMap(({ rows }) => rows) };
}

/** Made aside and then renamed, so that an interrupted first start leaves no half of a database. */
async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  renameSync(draft, folder);
}

export async function connectPglite(dataDir: string): Promise<Connection> {
  const folder = join(dataDir, 'database');
  const unlock = await lockFolder(folder);
  if (!existsSync(folder)) await createCluster(folder);
  const client = await PGlite.create(folder);
  const db = dbOf(client);
  return {
    execute: executorOf(client),
    transaction: (work, opening) =>
      client.transaction(async (tx) => {
        if (opening) await tx.exec(opening);
        return work(dbOf(tx), executorOf(tx));
      }),
    withoutTransaction: (work) => work(db),
    async migrate(migrationsFolder, afterwards) {
      await migrate(drizzle({ client }), { migrationsFolder });
      await afterwards();
    },
    snapshot: (work) => client.transaction((tx) => work(executorOf(tx))),
    async close() {
      await client.close();
      await unlock();
    },
  };
}
