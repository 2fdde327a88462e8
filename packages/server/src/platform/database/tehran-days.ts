import { addDays, endOfTehranDay, type IsoDate } from '@jazb/core';
import { and, type SQL, type SQLWrapper, sql } from 'drizzle-orm';

export function startOfTehranDay(day: IsoDate): string {
  return endOfTehranDay(addDays(day, -1)).toISOString();
}

/** The instant falls on one of these Tehran days. Both are included, and either may be open. */
export function onTehranDays(
  instant: SQLWrapper,
  from: IsoDate | null | undefined,
  to: IsoDate | null | undefined,
): SQL | undefined {
  return and(
    from ? sql`${instant} >= ${startOfTehranDay(from)}::timestamptz` : undefined,
    to ? sql`${instant} < ${endOfTehranDay(to).toISOString()}::timestamptz` : undefined,
  );
}
