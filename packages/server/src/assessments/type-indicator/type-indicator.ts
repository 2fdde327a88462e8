import type { CarelessFlag } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import { type Bilingual, inLanguage } from '../bilingual';
import { carelessFlags } from '../careless-answers';
import { at, createDice } from '../dice';
import type { Instrument } from '../instrument';
import { choices } from './choices';

export const axes = [
  ['E', 'I'],
  ['S', 'N'],
  ['T', 'F'],
  ['J', 'P'],
] as const;
export type Pole = (typeof axes)[number][number];

export interface TypeResult {
  /** How often each side was chosen. */
  counts: Record<Pole, number>;
  flags: CarelessFlag[];
}

function arrange(seed: number): { stem: Bilingual; sides: [Pole, Bilingual][] }[] {
  const dice = createDice(seed);
  return dice.shuffle(choices).map(({ stem, ...sides }) => ({
    stem,
    sides: dice.shuffle(Object.entries(sides) as [Pole, Bilingual][]),
  }));
}

export const typeIndicator: Instrument = {
  itemCount: choices.length,
  instructions: (i18n) =>
    i18n._(
      msg`Each question has two answers, and neither is better. Choose the one that comes more naturally to you, even if both are sometimes true.`,
    ),
  items: (seed, i18n) =>
    arrange(seed).map(({ stem, sides }) => ({
      type: 'one',
      text: inLanguage(stem, i18n),
      options: sides.map(([, side]) => ({ text: inLanguage(side, i18n) })),
    })),
  score(sheet) {
    const counts = { E: 0, I: 0, S: 0, N: 0, T: 0, F: 0, J: 0, P: 0 };
    arrange(sheet.seed).forEach(({ sides }, index) => {
      const [pole] = at(sides, at(sheet.answers[index] ?? [], 0));
      counts[pole] += 1;
    });
    // With two options, one careful person in thirty would show a run of ten by chance.
    const flags = carelessFlags(sheet, { leastSecondsAnItem: 2, run: 15 });
    return { result: { counts, flags } satisfies TypeResult, percent: null };
  },
};
