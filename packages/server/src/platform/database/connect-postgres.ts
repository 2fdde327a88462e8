import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { type Logger, scrub } from '../logger';
import { Outage } from '../outage';
import { StartupError } from '../settings';
import { backupLock, type Connection, type Db, type Execute } from './connection';

/** No connection could be had, or one was lost. */
export class DatabaseUnavailable extends Outage {}

const connectionTimeoutMillis = 15_000;
const suspicionMs = 10_000;

// Out of disk, memory or connections; shutting down; a standby after a failover.
const outageCodes = /^(08|53|57P|25006)/;

function unavailable(cause: unknown): DatabaseUnavailable {
  return new DatabaseUnavailable(scrub(Object(cause).message || String(cause)), { cause });
}

function saysOutage(error: unknown): boolean {
  if (error instanceof pg.DatabaseError) return outageCodes.test(error.code ?? '');
  return error instanceof Error && saysOutage(error.cause);
}

const dbs = new WeakMap<pg.PoolClient, Db>();

/** One for each connection, which has its own kept queries and names of columns. */
function dbOf(client: pg.PoolClient): Db {
  const db = dbs.get(client) ?? drizzle({ client, casing: 'snake_case' });
  dbs.set(client, db);
  return db;
}

function executorOf(client: pg.PoolClient): Execute {
  return async (text, parameters) => ({
    rows: [await client.query(text, parameters)].flat().flatMap(({ rows }) => rows),
  });
}

/** A refusal is an answer too. */
async function answersAtAll(url: string): Promise<boolean> {
  const probe = new pg.Client({ connectionString: url, connectionTimeoutMillis });
  probe.on('error', () => {});
  try {
    await probe.connect();
    void probe.end();
    return true;
  } catch (error) {
    return Object(error).message !== 'timeout expired';
  }
}

async function checkEncoding(client: pg.PoolClient): Promise<void> {
  const { rows } = await client.query(`select current_setting('server_encoding') as name`);
  if (rows[0].name === 'UTF8') return;
  throw new StartupError(
    `The database's encoding is ${rows[0].name}, and Persian text needs UTF8. Make it with: ` +
      'createdb --encoding=UTF8 --locale=C.UTF-8 --template=template0',
  );
}

export async function connectPostgres(url: string, log: Logger): Promise<Connection> {
  const pool = new pg.Pool({
    connectionString: url,
    max: 10,
    connectionTimeoutMillis,
    keepAlive: true,
    keepAliveInitialDelayMillis: suspicionMs,
  });
  const lost = new WeakSet<pg.PoolClient>();
  // Without listeners, a connection that the database drops would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) =>
    client.on('error', (err) => {
      lost.add(client);
      log.warn({ err }, 'connection lost');
    }),
  );

  async function withClient<Result>(
    use: (client: pg.PoolClient) => Promise<Result>,
  ): Promise<Result> {
    const client = await pool.connect().catch((cause: unknown) => {
      throw unavailable(cause);
    });
    // A limit on queries would also end the slow ones, so silence is checked on a new connection.
    let isInUse = true;
    const watch = setInterval(async () => {
      if ((await answersAtAll(url)) || !isInUse) return;
      (client as unknown as pg.Client).connection.stream.destroy();
    }, suspicionMs);
    try {
      return await use(client);
    } catch (error) {
      if (saysOutage(error)) lost.add(client);
      // If the connection is gone, so is the transaction.
      else await client.query('rollback').catch(() => lost.add(client));
      throw lost.has(client) ? unavailable(error) : error;
    } finally {
      isInUse = false;
      clearInterval(watch);
      client.release(lost.has(client));
    }
  }

  await withClient(checkEncoding).catch((error: Error) => {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`Could not connect to DATABASE_URL: ${error.message}`);
  });

  return {
    execute: (text, parameters) => withClient((client) => executorOf(client)(text, parameters)),
    transaction: (work, opening = '') =>
      withClient(async (client) => {
        await client.query(`begin; ${opening}`);
        const result = await work(dbOf(client), executorOf(client));
        await client.query('commit');
        return result;
      }),
    withoutTransaction: (work) => withClient((client) => work(dbOf(client))),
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
