import type { CarelessFlag } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import { inLanguage } from '../bilingual';
import { carelessFlags } from '../careless-answers';
import { at, createDice } from '../dice';
import type { Instrument } from '../instrument';
import { type PhraseSet, phraseSets } from './phrase-sets';

export const styles = ['D', 'I', 'S', 'C'] as const;
export type Style = (typeof styles)[number];

export interface WorkStyleResult {
  /** Times chosen as most, less times chosen as least. The four sum to zero. */
  scores: Record<Style, number>;
  flags: CarelessFlag[];
}

function arrange(seed: number): { set: PhraseSet; order: Style[] }[] {
  const dice = createDice(seed);
  return dice.shuffle(phraseSets).map((set) => ({ set, order: dice.shuffle(styles) }));
}

export const workStyle: Instrument = {
  itemCount: phraseSets.length,
  instructions: (i18n) =>
    i18n._(
      msg`Think of yourself at work or study. In each set of four phrases, choose the one that is most like you, and another that is least like you. No style is better than another.`,
    ),
  items: (seed, i18n) =>
    arrange(seed).map(({ set, order }) => ({
      type: 'mostLeast',
      text: inLanguage(set.stem, i18n),
      options: order.map((style) => ({ text: inLanguage(set[style], i18n) })),
    })),
  score(sheet) {
    const scores = { D: 0, I: 0, S: 0, C: 0 };
    arrange(sheet.seed).forEach(({ order }, index) => {
      const answer = sheet.answers[index] ?? [];
      scores[at(order, at(answer, 0))] += 1;
      scores[at(order, at(answer, 1))] -= 1;
    });
    const flags = carelessFlags(sheet, { leastSecondsAnItem: 4, run: 10 });
    return { result: { scores, flags } satisfies WorkStyleResult, percent: null };
  },
};
