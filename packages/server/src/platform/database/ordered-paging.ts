// Paging by the last row seen, in any order. Each row is selected with its `position`.
import { msg } from '@lingui/core/macro';
import { asc, type Column, desc, type SQL, sql } from 'drizzle-orm';
import { invalid } from '../refusal';
import { defaultPageSize, type PageRequest, type Pager } from './paging';

type Direction = 'asc' | 'desc';

export interface Order {
  orderBy: SQL[];
  position: SQL<number | string>;
  /** An index holds the rows in this order, so the first few are cheap to read. */
  isIndexed?: boolean;
  /** The rows after this position and id, or null if it is no position of this order. */
  after(position: unknown, id: number): SQL | null;
}

export interface Positioned {
  id: number;
  position: number | string;
}

function orderOf(
  key: SQL,
  id: Column,
  direction: Direction,
  position: SQL<number | string>,
  keyAt: (position: unknown) => SQL | null,
): Order {
  const sorted = direction === 'asc' ? asc : desc;
  return {
    orderBy: [sorted(key), sorted(id)],
    position,
    after(at, afterId) {
      const bound = keyAt(at);
      const beyond = direction === 'asc' ? sql`>` : sql`<`;
      return bound && sql`(${key}, ${id}) ${beyond} (${bound}, ${afterId})`;
    },
  };
}

export function byTime(time: Column, id: Column, direction: Direction): Order {
  const milliseconds = sql<number>`(extract(epoch from ${time}) * 1000)::float8`;
  return orderOf(sql`${time}`, id, direction, milliseconds, (at) =>
    typeof at === 'number' && at >= 0 && at < 1e14 ? sql`${new Date(at).toISOString()}` : null,
  );
}

export function byNumber(value: SQL, id: Column, direction: Direction): Order {
  const key = sql<number>`(${value})::float8`;
  return orderOf(key, id, direction, key, (at) => (Number.isFinite(at) ? sql`${at}` : null));
}

/** In byte order, which is the same on every database. */
export function byText(text: Column, id: Column, direction: Direction): Order {
  const key = sql<string>`${text} collate "C"`;
  return orderOf(key, id, direction, key, (at) =>
    typeof at === 'string' && !/[\0\p{Cs}]/u.test(at) ? sql`${at}` : null,
  );
}

function afterCursor(order: Order, cursor: string): SQL {
  const [, id, json] = /^(\d{1,9}),(.+)$/.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  try {
    const condition = order.after(JSON.parse(json ?? ''), Number(id));
    if (condition) return condition;
  } catch {
    // It is refused below, like any other cursor that we did not make.
  }
  throw invalid({ cursor: msg`This value is not valid` });
}

export function pagerOf(order: Order, { perPage, cursor }: PageRequest): Pager<Positioned> {
  const size = perPage ?? defaultPageSize;
  return {
    where: cursor ? afterCursor(order, cursor) : undefined,
    orderBy: order.orderBy,
    limit: size + 1,
    toPage(rows, total) {
      const last = rows.length > size ? rows[size - 1] : undefined;
      const place = last && Buffer.from(`${last.id},${JSON.stringify(last.position)}`);
      return { data: rows.slice(0, size), nextCursor: place?.toString('base64url') ?? null, total };
    },
  };
}
