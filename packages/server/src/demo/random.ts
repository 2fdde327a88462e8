/** Seeded, so that every demo is the same company. */
export interface Random {
  between(min: number, max: number): number;
  pick<Item>(items: readonly Item[]): Item;
  some<Item>(items: readonly Item[], count: number): Item[];
}

export function createRandom(seed: number): Random {
  let state = seed;
  const between = (min: number, max: number): number => {
    state = (state * 48_271) % 2_147_483_647;
    return min + (state % (max - min + 1));
  };
  return {
    between,
    pick: (items) => items[between(0, items.length - 1)] as (typeof items)[number],
    some(items, count) {
      const rest = [...items];
      return Array.from({ length: count }).flatMap(() =>
        rest.splice(between(0, rest.length - 1), 1),
      );
    },
  };
}
