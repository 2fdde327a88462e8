// Solves a matrix from its drawing alone, trying every rule along the rows and down the columns.

import type { Figure } from '@jazb/core/contract/sitting-shapes';
import { at } from '../dice';
import { measure, type Seen } from './measure';

type Eight<Value> = [Value, Value, Value, Value, Value, Value, Value, Value];

/** What the ninth value must be, if the first eight follow the rule. */
type Rule<Value> = (values: Eight<Value>) => Value | undefined;

function constant<Value>([a, b, c, d, e, f, g, h]: Eight<Value>): Value | undefined {
  return a === b && b === c && d === e && e === f && g === h ? g : undefined;
}

function distribution<Value>([a, b, c, d, e, f, g, h]: Eight<Value>): Value | undefined {
  const three = [a, b, c];
  const isPermuted = (line: Value[]): boolean =>
    line.every((value, index) => three.includes(value) && line.indexOf(value) === index);
  if (![three, [d, e, f], [g, h]].every(isPermuted)) return undefined;
  return three.find((value) => value !== g && value !== h);
}

const stepping =
  (next: (value: number) => number): Rule<number> =>
  ([a, b, c, d, e, f, g, h]) =>
    next(a) === b && next(b) === c && next(d) === e && next(e) === f && next(g) === h
      ? next(h)
      : undefined;

const combining =
  (combine: (first: number, second: number) => number): Rule<number> =>
  ([a, b, c, d, e, f, g, h]) =>
    combine(a, b) === c && combine(d, e) === f ? combine(g, h) : undefined;

const turned = (places: number, by: number): number =>
  (places & 256) | ((((places & 255) * 257) >> by) & 255);

const anyRules = [constant, distribution];
/** An unchanging count says nothing of where the shapes go, so it is no answer by itself. */
const countRules: Rule<number>[] = [
  distribution,
  ...[1, -1, 2, -2].map((step) => stepping((count) => count + step)),
  combining((a, b) => a + b),
  combining((a, b) => Math.abs(a - b)),
];
const placeRules: Rule<number>[] = [
  ...anyRules,
  ...[1, 2, 3, 4, 5, 6, 7].map((by) => stepping((places) => turned(places, by))),
  combining((a, b) => a | b),
  combining((a, b) => a & b),
  combining((a, b) => a & ~b),
  combining((a, b) => a ^ b),
];

/** The indices of every option that some reading of the matrix would accept. */
export function fittingOptions(grid: Figure[], options: Figure[]): number[] {
  const layerTests = (grid[0] ?? []).map((_, layer) =>
    testOf(grid.map((cell) => measure(at(cell, layer)))),
  );
  return options.flatMap((option, index) =>
    option.length === layerTests.length &&
    option.every((path, layer) => layerTests[layer]?.(measure(path)))
      ? [index]
      : [],
  );
}

function testOf(cells: Seen[]): (option: Seen) => boolean {
  const predict = <Feature extends keyof Seen>(
    feature: Feature,
    rules: Rule<Seen[Feature]>[],
  ): unknown[] => {
    const rows = cells.map((cell) => cell[feature]) as Eight<Seen[Feature]>;
    const [a, b, c, d, e, f, g, h] = rows;
    const columns: typeof rows = [a, d, g, b, e, h, c, f];
    return [...rules.map((rule) => rule(rows)), ...rules.map((rule) => rule(columns))];
  };
  const shapes = predict('shape', anyRules);
  const sizes = predict('size', anyRules);
  const fills = predict('fill', anyRules);
  const counts = predict('count', countRules);
  const places = predict('places', placeRules);
  return (option) =>
    shapes.includes(option.shape) &&
    sizes.includes(option.size) &&
    fills.includes(option.fill) &&
    (places.includes(option.places) || counts.includes(option.count));
}
