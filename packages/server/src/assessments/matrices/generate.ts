import type { Figure } from '@jazb/core/contract/sitting-shapes';
import { at, createDice, type Dice } from '../dice';
import type { Plan } from './blueprint';
import { draw, type Layer, shapeCount } from './draw';
import { applyRule, countPlaces, type Variation } from './rules';
import { fittingOptions } from './solver';

export interface Matrix {
  grid: Figure[];
  options: Figure[];
  answer: number;
}

export function generateMatrices(plans: readonly Plan[], seed: number): Matrix[] {
  const dice = createDice(seed);
  return plans.map((plan) => {
    for (;;) {
      const matrix = draft(plan, dice);
      if (String(fittingOptions(matrix.grid, matrix.options)) === String(matrix.answer)) {
        return matrix;
      }
    }
  });
}

function draft(plan: Plan, dice: Dice): Matrix {
  const series = plan.map((variation) => seriesOf(variation, dice));
  const layers = [...new Set(plan.map(([layout]) => layout))].map(
    (layout): Layer => ({
      layout,
      shape: dice.between(0, shapeCount - 1),
      fill: dice.between(1, 2),
      size: 0,
      number: 1,
      position: 0,
    }),
  );
  const cell = (values: number[]): Figure =>
    draw(
      layers.map((base) => {
        const layer = { ...base };
        plan.forEach(([layout, attribute], index) => {
          if (layout === base.layout) layer[attribute] = at(values, index);
        });
        return layer;
      }),
    );
  const wrong = series.map((values, index) => wrongValue(at(plan, index), values, dice));
  // Each bit makes one attribute wrong. With all eight combinations, no option is the most typical.
  const faults = dice.shuffle([0, 1, 2, 3, 4, 5, 6, 7]);
  return {
    grid: Array.from({ length: 8 }, (_, index) => cell(series.map((values) => at(values, index)))),
    options: faults.map((bits) =>
      cell(series.map((values, index) => (bits & (1 << index) ? at(wrong, index) : at(values, 8)))),
    ),
    answer: faults.indexOf(0),
  };
}

/** The wrong value is one seen in the matrix, so the right one must be too, or it would stand out. */
function seriesOf(variation: Variation, dice: Dice): number[] {
  for (;;) {
    const values = applyRule(variation, dice);
    const rows = new Set([0, 3, 6].map((start) => String(values.slice(start, start + 3))));
    const canVary = variation[1] === 'number' || variation[1] === 'position';
    if (values.indexOf(at(values, 8)) < 8 && (rows.size === 3 || !canVary)) return values;
  }
}

function wrongValue([, attribute]: Variation, values: number[], dice: Dice): number {
  const right = at(values, 8);
  const others = [...new Set(values)].filter((value) => value !== right);
  if (attribute !== 'position') return dice.pick(others);
  // A near miss, so that a glance does not rule it out.
  const distance = (mask: number): number => countPlaces(mask ^ right);
  const nearest = Math.min(...others.map(distance));
  return dice.pick(others.filter((mask) => distance(mask) === nearest));
}
