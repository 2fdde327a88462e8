import { type HasDefault, type NotNull, type SQL, sql } from 'drizzle-orm';
import { type PgTimestampBuilderInitial, timestamp } from 'drizzle-orm/pg-core';

/** Milliseconds, so that a value survives the trip through a JavaScript date and a cursor. */
export function instant(): PgTimestampBuilderInitial<''> {
  return timestamp({ withTimezone: true, precision: 3 });
}

export function instantOfInsert(): HasDefault<NotNull<PgTimestampBuilderInitial<''>>> {
  return instant().notNull().defaultNow();
}

export const now: SQL<Date> = sql`now()`;

export function secondsFromNow(seconds: number): SQL<Date> {
  return sql`now() + make_interval(secs => ${seconds})`;
}
