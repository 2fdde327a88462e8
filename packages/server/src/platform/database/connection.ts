import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

export type Db = PgDatabase<PgQueryResultHKT>;

/** Raw SQL. Without parameters it may hold several statements. */
export type Execute = (
  text: string,
  parameters?: unknown[],
) => Promise<{ rows: Record<string, unknown>[] }>;

export const backupLock = `hashtext('jazb.backup')`;

/** What PGlite and PostgreSQL have in common. Only `database.ts`, the queue and backups see this. */
export interface Connection {
  execute: Execute;
  /** `opening` is SQL that goes to the database together with `begin`. */
  transaction<Result>(
    work: (db: Db, execute: Execute) => Promise<Result>,
    opening?: string,
  ): Promise<Result>;
  /** Each statement commits by itself. */
  withoutTransaction<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
  /** Runs the migrations and then `afterwards`, while no other server does. */
  migrate(folder: string, afterwards: () => Promise<void>): Promise<void>;
  /** Reads the data of one instant, holding `backupLock`. */
  snapshot<Result>(work: (execute: Execute) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}
