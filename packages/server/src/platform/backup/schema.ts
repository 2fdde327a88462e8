// What the database says of itself. An archive may be older than the tables in the code.
import type { Execute } from '../database/connection';

export interface Table {
  name: string;
  /** Without those that the database computes. */
  columns: { name: string; type: string }[];
}

export interface ForeignKey {
  name: string;
  table: string;
  columns: string[];
  target: string;
  targetColumns: string[];
  definition: string;
}

export function quoted(identifier: string): string {
  return `"${identifier.replaceAll('"', '""')}"`;
}

export async function isMigrated(execute: Execute): Promise<boolean> {
  const { rows } = await execute(`select to_regclass('drizzle.__drizzle_migrations') as found`);
  return rows[0]?.found !== null;
}

export async function tablesOf(execute: Execute): Promise<Table[]> {
  const { rows } = await execute(`
    select relname as name, json_agg(
      json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum
    ) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = 'public'::regnamespace and relkind = 'r'
      and attnum > 0 and not attisdropped and attgenerated = ''
    group by relname order by relname`);
  return rows as unknown as Table[];
}

async function foreignKeysOf(execute: Execute): Promise<ForeignKey[]> {
  const namesOf = (numbers: string, table: string): string => `(
    select json_agg(attname order by place) from unnest(${numbers}) with ordinality as k(number, place)
    join pg_attribute on attrelid = ${table} and attnum = number)`;
  const { rows } = await execute(`
    select conname as name, conrelid::regclass::text as table, confrelid::regclass::text as target,
      ${namesOf('conkey', 'conrelid')} as columns,
      ${namesOf('confkey', 'confrelid')} as "targetColumns",
      pg_get_constraintdef(oid) as definition
    from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace`);
  return rows as unknown as ForeignKey[];
}

/**
 * Lets `work` change rows in any order, and checks every key afterwards. An ordinary owner cannot
 * merely switch the keys off.
 */
export async function withoutKeysOrTriggers(
  execute: Execute,
  work: (tables: Table[], keys: ForeignKey[]) => Promise<void>,
): Promise<void> {
  const [tables, keys] = [await tablesOf(execute), await foreignKeysOf(execute)];
  const setTriggers = (state: string): Promise<unknown> =>
    execute(
      tables.map(({ name }) => `alter table ${quoted(name)} ${state} trigger user`).join(';'),
    );
  const changeKeys = (change: (key: ForeignKey) => string): Promise<unknown> =>
    execute(keys.map((key) => `alter table ${key.table} ${change(key)}`).join(';'));

  await changeKeys(({ name }) => `drop constraint ${quoted(name)}`);
  await setTriggers('disable');
  await work(tables, keys);
  await setTriggers('enable');
  await changeKeys(({ name, definition }) => `add constraint ${quoted(name)} ${definition}`);
}
