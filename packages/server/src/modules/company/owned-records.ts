import { count, eq, inArray, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { CompanyScope } from '../../platform/database/scope';
import { found, notFound } from '../../platform/refusal';

type OwnedTable = PgTable & { id: PgColumn; companyId: PgColumn };

/** One of the company's records, or a 404. With `lock`, others wait to change it. */
export async function findOwned<Table extends OwnedTable>(
  { db }: CompanyScope,
  table: Table,
  id: number,
  { lock = false }: { lock?: boolean } = {},
): Promise<Table['$inferSelect']> {
  const query = db
    .select()
    .from(table as PgTable)
    .where(eq(table.id, id));
  const [row] = await (lock ? query.for('no key update') : query);
  return found(row) as Table['$inferSelect'];
}

/** All of these records, or a 404 if any is not the company's. */
export async function findAllOwned<Table extends OwnedTable>(
  { db }: CompanyScope,
  table: Table,
  ids: number[],
): Promise<Table['$inferSelect'][]> {
  if (ids.length === 0) return [];
  const rows = await db
    .select()
    .from(table as PgTable)
    .where(inArray(table.id, ids))
    .orderBy(table.id);
  if (rows.length < new Set(ids).size) throw notFound();
  return rows as Table['$inferSelect'][];
}

/** How many of the company's rows point at each id through this column. */
export async function countPer(
  { db }: CompanyScope,
  column: PgColumn,
  filter?: SQL,
): Promise<(id: number) => number> {
  const rows = await db
    .select({ id: column, total: count() })
    .from(column.table)
    .where(filter)
    .groupBy(column);
  const totals = new Map(rows.map(({ id, total }) => [id, total]));
  return (id) => totals.get(id) ?? 0;
}
