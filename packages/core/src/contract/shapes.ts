import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { limits } from '../domain/limits';
import { field, optional, text, wholeNumber } from '../fields';
import { checkText } from '../validation';

export const nothing = z.object({});

/** An instant, as ISO 8601 in UTC. */
export const instantText = z.string();

export const named = z.object({ id: z.number(), name: z.string() });
export type Named = z.output<typeof named>;

export const created = z.object({ id: z.number() });

export const searchInput = optional(text(msg`Search text`));

export const pageInput = {
  perPage: optional(wholeNumber(msg`Page size`, { min: 1, max: limits.pageSize })),
  /** The `nextCursor` of the page before. The first page has none. */
  cursor: optional(
    field(z.string(), (cursor) => checkText(cursor, msg`Page cursor`), { example: null }),
  ),
};

export function pageOf<Row extends z.ZodMiniType>(
  row: Row,
): {
  data: z.ZodMiniArray<Row>;
  nextCursor: z.ZodMiniNullable<z.ZodMiniString<string>>;
  total: z.ZodMiniNumber<number>;
} {
  return { data: z.array(row), nextCursor: z.nullable(z.string()), total: z.number() };
}

export function idsOf<Id extends string>(
  options: readonly { id: Id }[],
): z.ZodMiniEnum<{ [K in Id]: K }> {
  return z.enum(options.map(({ id }) => id));
}
