// Read from the database's own catalogue, so that a new table is exported without being listed.
import { sql } from 'drizzle-orm';
import { rowsOf } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import type { AsMember } from '../spreadsheets/as-session';

export interface ExportedTable {
  name: string;
  columns: string[];
}

/** They hold only ways in, or what is worked out from other tables. */
const leftOutTables = [
  'sessions',
  'password_resets',
  'resume_search',
  'column_totals',
  'resume_exports',
];

/** Secrets, the seeds of test papers, and the server's own bookkeeping. */
const leftOutColumn =
  /hash|digest|secret|password|token|^seed$|fingerprint|search_text|(once|storage)_key/;

const rowsPerBatch = 200;

export async function exportedTables({ db }: CompanyScope): Promise<ExportedTable[]> {
  const tables = await rowsOf<ExportedTable>(
    db,
    sql`select relname::text as name, json_agg(attname order by attnum) as columns
      from pg_class join pg_attribute on attrelid = pg_class.oid and attnum > 0 and not attisdropped
      where exists (select from pg_policy where polrelid = pg_class.oid and polname = 'tenant')
      group by relname order by relname`,
  );
  return tables
    .filter(({ name }) => !leftOutTables.includes(name))
    .map((table) => ({
      ...table,
      columns: table.columns.filter((name) => !leftOutColumn.test(name)),
    }));
}

/** A line of JSON for each row. The few tables that have no id are small, and are read at once. */
export async function* linesOf(
  asMember: AsMember,
  { name, columns }: ExportedTable,
): AsyncIterable<string> {
  const selected = sql.join(
    columns.map((column) => sql.identifier(column)),
    sql`, `,
  );
  const hasId = columns.includes('id');
  for (let after: number | undefined = 0; after !== undefined; ) {
    const range = hasId ? sql`where id > ${after} order by id limit ${rowsPerBatch}` : sql``;
    const statement = sql`select to_json(each)::text as line
      from (select ${selected} from ${sql.identifier(name)} ${range}) as each`;
    const rows: { line: string }[] = await asMember(({ db }) => rowsOf(db, statement));
    yield rows.map(({ line }) => `${line}\n`).join('');
    const last = hasId ? rows[rowsPerBatch - 1] : undefined;
    after = last && JSON.parse(last.line).id;
  }
}
