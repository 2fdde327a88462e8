import { sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/connection';
import { one, rowsOf } from '../../platform/database/queries';

/** The first of `count` consecutive ids. Nobody else may be inserting. */
export async function reserveIds(db: Db, table: string, count: number): Promise<number> {
  const sequence = sql`pg_get_serial_sequence(${table}, 'id')`;
  const { last } = await one(
    rowsOf<{ last: number }>(
      db,
      sql`select setval(${sequence}, nextval(${sequence}) + ${count - 1})::integer as last`,
    ),
  );
  return last - count + 1;
}

/**
 * Checks these tables' foreign keys and builds their plain indexes once, after `load`, which is
 * several times quicker than for each row. The tables stay locked until the transaction ends.
 */
export async function loadInBulk(
  db: Db,
  tables: readonly string[],
  load: () => Promise<void>,
): Promise<void> {
  const loaded = sql`any(${sql.param(tables)}::text[]::regclass[])`;
  const parts = await rowsOf<{ remove: string; restore: string }>(
    db,
    sql`select format('drop index %s', indexrelid::regclass) as remove,
          pg_get_indexdef(indexrelid) as restore
        from pg_index where indrelid = ${loaded} and not indisunique
      union all
      select format('alter table %s drop constraint %I', conrelid::regclass, conname),
          format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
        from pg_constraint where conrelid = ${loaded} and contype = 'f'`,
  );
  for (const { remove } of parts) await db.execute(sql.raw(remove));
  await load();
  await db.execute(sql`set local maintenance_work_mem = '256MB'`);
  for (const table of tables) await db.execute(sql`analyze ${sql.identifier(table)}`);
  for (const { restore } of parts) await db.execute(sql.raw(restore));
}
