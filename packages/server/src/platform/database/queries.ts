import { searchPatterns } from '@jazb/core';
import { and, type Column, type SQL, sql } from 'drizzle-orm';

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
export function matching(foldedText: Column, query: string | null): SQL | undefined {
  return and(...searchPatterns(query ?? '').map((pattern) => sql`${foldedText} ~ ${pattern}`));
}

export function isUniqueViolation(error: unknown): boolean {
  return error instanceof Error && Object(error.cause).code === '23505';
}
