/** Seeded chance. Sittings store only their seed, so what this yields must never change. */
export interface Dice {
  between(min: number, max: number): number;
  pick<Item>(items: readonly Item[]): Item;
  shuffle<Item>(items: readonly Item[]): Item[];
}

export function createDice(seed: number): Dice {
  let counter = seed | 0;
  // A Weyl sequence through MurmurHash3's finaliser, so that neighbouring seeds share nothing.
  const between = (min: number, max: number): number => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return min + (((bits ^ (bits >>> 16)) >>> 0) % (max - min + 1));
  };
  return {
    between,
    pick: (items) => at(items, between(0, items.length - 1)),
    shuffle(items) {
      const rest = [...items];
      return items.map(() => at(rest.splice(between(0, rest.length - 1), 1), 0));
    },
  };
}

/** For an index that must exist. */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is no item ${index} of ${items.length}.`);
  return item;
}
