import { parseSearch, searchPattern } from '@jazb/core';
import {
  and,
  type Column,
  eq,
  type Placeholder,
  type SQL,
  type SQLWrapper,
  sql,
} from 'drizzle-orm';
import type { Db } from './connection';

/** The row of a query that always has one, such as an insert or a count. */
export async function one<Row>(query: PromiseLike<Row[]>): Promise<Row> {
  const [row] = await query;
  if (!row) throw new Error('The query returned no row.');
  return row;
}

export function countWhere(condition: SQL | undefined): SQL<number> {
  return sql`count(*) filter (where ${condition ?? sql`true`})`.mapWith(Number);
}

/** What `matchesSearch` means, for a column of folded text. */
export function matching(foldedText: SQLWrapper, query: string | null): SQL | undefined {
  return and(
    ...parseSearch(query ?? '').map(
      (term) => sql`(${foldedText} ~ ${searchPattern(term)}) <> ${term.isExcluded}`,
    ),
  );
}

/** Like `inArray`, as one parameter: a statement takes at most 65,535. */
export function isAnyOf(id: SQLWrapper, ids: number[] | Placeholder): SQL {
  return sql`${id} = any(${sql.param(ids)}::integer[])`;
}

export function isUniqueViolation(error: unknown): boolean {
  return error instanceof Error && Object(error.cause).code === '23505';
}

/** The rows of a statement written by hand, which both drivers return under `rows`. */
export async function rowsOf<Row>(db: Db, statement: SQL): Promise<Row[]> {
  return ((await db.execute(statement)) as { rows: Row[] }).rows;
}

/** PostgreSQL takes at most 65,535 parameters in a statement, so many rows go in several. */
export function* inBatches<Row>(rows: Row[], size = 500): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += size) yield rows.slice(start, start + size);
}

export function equalsIfGiven(column: Column, value: unknown): SQL | undefined {
  return value == null ? undefined : eq(column, value);
}
