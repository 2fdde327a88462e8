import * as z from 'zod/mini';

/** What a trip through JSON would leave, in a fraction of the time: above all, dates as text. */
function asJson(value: unknown): unknown {
  if (typeof value === 'number') return Number.isFinite(value) ? value : null;
  if (typeof value !== 'object' || value === null) return value ?? null;
  if (Array.isArray(value)) return value.map(asJson);
  const given = value as Record<string, unknown>;
  if (typeof given.toJSON === 'function') return given.toJSON();
  const copy: Record<string, unknown> = {};
  for (const key of Object.keys(given)) {
    const each = given[key];
    if (each !== undefined && key !== '__proto__') copy[key] = asJson(each);
  }
  return copy;
}

const compiled = new WeakMap<z.ZodMiniObject, z.ZodMiniObject>();

/** Drops whatever the schema does not name, and throws if the rest does not fit it. */
export function allowedBy<Schema extends z.ZodMiniObject>(
  output: Schema,
  result: unknown,
): z.output<Schema> {
  const parser = compiled.get(output) ?? z.compile(output);
  compiled.set(output, parser);
  return (parser as Schema).parse(asJson(result ?? {}));
}
