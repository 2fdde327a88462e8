import { msg } from '@lingui/core/macro';
import { type Column, desc, type SQL, sql } from 'drizzle-orm';
import { invalid } from '../refusal';

export interface PageRequest {
  perPage: number | null;
  cursor: string | null;
}

export interface Page<Row> {
  data: Row[];
  nextCursor: string | null;
  total: number;
}

export interface Pager<Row> {
  where: SQL | undefined;
  orderBy: SQL[];
  /** One more than a page: the extra row shows whether another page follows. */
  limit: number;
  toPage<Full extends Row>(rows: Full[], total: number): Page<Full>;
}

export const defaultPageSize = 25;

/** Pages by the last row seen rather than by offset, so new rows shift nothing. */
export function newestFirst<Row extends { id: number }>(
  columns: { time: Column; id: Column },
  timeOf: (row: Row) => Date,
  { perPage, cursor }: PageRequest,
): Pager<Row> {
  const size = perPage ?? defaultPageSize;
  const [, time, id] = /^(\d{1,14})\.(\d{1,9})$/.exec(cursor ?? '') ?? [];
  if (cursor && !time) throw invalid({ cursor: msg`This value is not valid` });
  return {
    where: time
      ? sql`(${columns.time}, ${columns.id}) < (${new Date(Number(time)).toISOString()}, ${id})`
      : undefined,
    orderBy: [desc(columns.time), desc(columns.id)],
    limit: size + 1,
    toPage(rows, total) {
      const last = rows.length > size ? rows[size - 1] : undefined;
      const nextCursor = last ? `${timeOf(last).getTime()}.${last.id}` : null;
      return { data: rows.slice(0, size), nextCursor, total };
    },
  };
}
