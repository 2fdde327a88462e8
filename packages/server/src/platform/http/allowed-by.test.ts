import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { allowedBy } from './allowed-by';

test('a field that the schema does not name is dropped at any depth, and a wrong one throws', () => {
  const output = z.object({ rows: z.array(z.object({ at: z.string() })) });
  const result = { secret: 1, rows: [{ at: new Date(0), secret: 2 }] };
  expect(allowedBy(output, result)).toEqual({ rows: [{ at: '1970-01-01T00:00:00.000Z' }] });
  expect(() => allowedBy(output, { rows: [{ at: 5 }] })).toThrow();
});

test('the schema sees what a trip through JSON would leave', () => {
  const output = z.object({ value: z.optional(z.unknown()) });
  const anything = fc.anything({
    key: fc.constantFrom('a', 'b', 'toJSON'),
    values: [fc.constantFrom(undefined, null, Number.NaN, -Infinity, 0, 1.5, '', 'جذب', true)],
    withDate: true,
    withMap: true,
    withNullPrototype: true,
  });
  fc.assert(
    fc.property(anything, (value) => {
      expect(allowedBy(output, { value })).toStrictEqual(JSON.parse(JSON.stringify({ value })));
    }),
    { seed: 1405, numRuns: 500 },
  );
});
