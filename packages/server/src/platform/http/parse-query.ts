import type { Operation } from '@jazb/core/contract';
import type * as z from 'zod/mini';

function isList(schema: z.core.$ZodType | undefined): boolean {
  const def = schema?._zod.def;
  return def && 'innerType' in def
    ? isList(def.innerType as z.core.$ZodType)
    : def?.type === 'array';
}

function toList(given: unknown): unknown {
  if (typeof given !== 'string') return given;
  try {
    return given.startsWith('[') ? JSON.parse(given) : [given];
  } catch {
    // Left as text, it is refused under its own field.
    return given;
  }
}

/** A URL has only text, so a list comes as JSON, or as its name given once for each item. */
export function parseQuery({ input }: Operation, query: unknown): object {
  return Object.fromEntries(
    Object.entries(Object(query)).map(([key, given]) => [
      key,
      Object.hasOwn(input.shape, key) && isList(input.shape[key]) ? toList(given) : given,
    ]),
  );
}
