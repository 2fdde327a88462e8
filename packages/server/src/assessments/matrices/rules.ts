import { at, type Dice } from '../dice';
import { type Attribute, type Layout, mostCounted, placeCount, shapeCount } from './draw';

export type Rule = 'constant' | 'progression' | 'addition' | 'subtraction' | 'distribution' | 'xor';

/** One thing that varies in a matrix, and how. */
export type Variation = readonly [layout: Layout, attribute: Attribute, rule: Rule];

type Row = [number, number, number];

/** The attribute's nine values, by rows. */
export function applyRule([layout, attribute, rule]: Variation, dice: Dice): number[] {
  const places = placeCount(layout);
  const eachRow = (row: () => Row): number[] => [...row(), ...row(), ...row()];
  const sum = (): Row => (attribute === 'number' ? numberSum(dice) : placeSum(places, dice));
  switch (rule) {
    case 'constant':
      return threeValues(attribute, places, dice).flatMap((value) => [value, value, value]);
    case 'distribution': {
      const values = threeValues(attribute, places, dice);
      const shift = dice.between(1, 2);
      return [0, 1, 2].flatMap((row) => values.map((_, k) => at(values, (k + row * shift) % 3)));
    }
    case 'progression': {
      const step = dice.pick([1, -1]);
      return eachRow(() => {
        if (attribute === 'position') return turning(somePlaces(places, 1, 3, dice), step, places);
        const middle = attribute === 'number' ? dice.between(2, mostCounted - 1) : 1;
        return [middle - step, middle, middle + step];
      });
    }
    case 'addition':
      return eachRow(sum);
    case 'subtraction':
      return eachRow(() => sum().reverse() as Row);
    case 'xor':
      return eachRow(() => {
        // Some places are shared, and vanish, or the rule would look like addition.
        const [first = 0, second = 0, shared = 0] = split(places, 3, dice);
        return [first | shared, second | shared, first | second];
      });
  }
}

function threeValues(attribute: Attribute, places: number, dice: Dice): number[] {
  const choices = { shape: shapeCount, size: 3, fill: 3, number: mostCounted, position: 0 };
  const values = new Set<number>();
  while (values.size < 3) {
    if (attribute === 'position') values.add(somePlaces(places, 1, 3, dice));
    else values.add(dice.between(0, choices[attribute] - 1) + (attribute === 'number' ? 1 : 0));
  }
  return [...values];
}

function somePlaces(places: number, least: number, most: number, dice: Dice): number {
  const count = dice.between(least, most);
  let mask = 0;
  while (countPlaces(mask) < count) mask |= 1 << dice.between(0, places - 1);
  return mask;
}

export function countPlaces(mask: number): number {
  return mask === 0 ? 0 : (mask & 1) + countPlaces(mask >> 1);
}

/** Groups of one or two places, which share none. */
function split(places: number, groups: number, dice: Dice): number[] {
  let used = 0;
  return Array.from({ length: groups }, () => {
    let group: number;
    do group = somePlaces(places, 1, places >= groups * 2 ? 2 : 1, dice);
    while (group & used);
    used |= group;
    return group;
  });
}

function placeSum(places: number, dice: Dice): Row {
  const [first = 0, second = 0] = split(places, 2, dice);
  return [first, second, first | second];
}

function numberSum(dice: Dice): Row {
  const first = dice.between(1, 4);
  const second = dice.between(1, mostCounted - first);
  return [first, second, first + second];
}

function turning(mask: number, step: number, places: number): Row {
  const by = (step + places) % places;
  const turn = (from: number): number => ((from << by) | (from >> (places - by))) % (1 << places);
  return [mask, turn(mask), turn(turn(mask))];
}
