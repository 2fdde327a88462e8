import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { type Logger, scrub } from '../logger';
import { StartupError } from '../settings';
import { backupLock, type Connection, type Execute } from './connection';
import { dbOf } from './db-of-client';

/** No connection could be had. Requests answer 503 until one can. */
export class DatabaseUnavailable extends Error {}

function executorOf(client: pg.Pool | pg.PoolClient): Execute {
  return async (text, parameters) => ({
    rows: [await client.query(text, parameters)].flat().flatMap(({ rows }) => rows),
  });
}

export async function connectPostgres(url: string, log: Logger): Promise<Connection> {
  const pool = new pg.Pool({ connectionString: url, max: 10, connectionTimeoutMillis: 15_000 });
  // Without listeners, a connection that the database drops would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', (err) => log.warn({ err }, 'connection lost')));

  async function withClient<Result>(
    use: (client: pg.PoolClient) => Promise<Result>,
  ): Promise<Result> {
    const client = await pool.connect().catch((cause: Error) => {
      throw new DatabaseUnavailable(scrub(cause.message || String(cause)), { cause });
    });
    try {
      return await use(client);
    } finally {
      client.release();
    }
  }

  await withClient(async () => {}).catch((error: Error) => {
    throw new StartupError(`Could not connect to DATABASE_URL: ${error.message}`);
  });

  return {
    execute: executorOf(pool),
    transaction: (work) =>
      withClient(async (client) => {
        await client.query('begin');
        try {
          const result = await work(dbOf(client), executorOf(client));
          await client.query('commit');
          return result;
        } catch (error) {
          // If the connection is gone, so is the transaction, and the first error says why.
          await client.query('rollback').catch(() => {});
          throw error;
        }
      }),
    migrate: (migrationsFolder, afterwards) =>
      withClient(async (client) => {
        await client.query(`select pg_advisory_lock(hashtext('jazb.migrate'))`);
        try {
          await migrate(drizzle({ client }), { migrationsFolder });
          await afterwards();
        } finally {
          await client.query('select pg_advisory_unlock_all()');
        }
      }),
    snapshot: (work) =>
      withClient(async (client) => {
        // Before the snapshot is taken, so that no file in it has been removed.
        await client.query(`select pg_advisory_lock(${backupLock})`);
        try {
          await client.query('begin isolation level repeatable read read only');
          return await work(executorOf(client));
        } finally {
          await client.query('rollback; select pg_advisory_unlock_all()').catch(() => {});
        }
      }),
    close: () => pool.end(),
  };
}
