import { drizzle } from 'drizzle-orm/node-postgres';
import type pg from 'pg';
import { type Db, keptPlanMark } from './connection';

const dbs = new WeakMap<pg.PoolClient, Db>();
const statementNames = new Map<string, string>();

/** A statement with a name is prepared once for each connection. */
function named(statement: pg.QueryConfig): pg.QueryConfig {
  const { text } = statement;
  if (!text.includes(keptPlanMark)) return statement;
  const name = statementNames.get(text) ?? `kept-${statementNames.size}`;
  statementNames.set(text, name);
  return { ...statement, name };
}

/** One for each connection, because a new one works out the name of every column again. */
export function dbOf(client: pg.PoolClient): Db {
  const known = dbs.get(client);
  if (known) return known;
  const query = (statement: pg.QueryConfig, values: unknown[]): Promise<pg.QueryResult> =>
    client.query(named(statement), values);
  const db = drizzle({ client: { query } as pg.PoolClient, casing: 'snake_case' });
  dbs.set(client, db);
  return db;
}
