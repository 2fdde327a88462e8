import type { CarelessFlag } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import { inLanguage } from '../bilingual';
import { carelessFlags } from '../careless-answers';
import { at } from '../dice';
import type { Instrument } from '../instrument';
import { evenOddConsistency } from './consistency';
import shortForm from './ipip-neo-60-norms.json';
import { type Domain, type Facet, keyAnswer, questions, totalsBy } from './key';
import { type Form, tScore } from './norms';
import { statement } from './statements';

/** T scores against the pooled norm, so that equal answers score equally. */
export interface BigFiveResult {
  domains: Record<Domain, number>;
  /** Empty for the short form, whose two items a facet are too few. */
  facets: Partial<Record<Facet, number>>;
  flags: CarelessFlag[];
}

const scale = [
  msg`Strongly disagree`,
  msg`Disagree`,
  msg`Neither agree nor disagree`,
  msg`Agree`,
  msg`Strongly agree`,
];

/** They ask how the person votes, so they are never asked, and their facet is never reported. */
const votingItems = [28, 88];
const votingFacet: Facet = 'O6';
const midpoint = 3;
const leastConsistency = 0.3;

function bigFive(form: Form, asked: number[], unasked: number[]): Instrument {
  return {
    itemCount: asked.length,
    instructions: (i18n) =>
      i18n._(
        msg`Say how far you agree with each statement. Describe yourself as you usually are, not as you would like to be. There are no right or wrong answers, and your first thought is usually the best.`,
      ),
    items: (_seed, i18n) =>
      asked.map((item) => ({
        type: 'scale',
        text: inLanguage(statement(item), i18n),
        options: scale.map((label) => ({ text: i18n._(label) })),
      })),
    score(sheet) {
      const given = asked.map((item, index) =>
        keyAnswer(item, at(sheet.answers[index] ?? [], 0) + 1),
      );
      const keyed = [...given, ...unasked.map((item) => keyAnswer(item, midpoint))];
      const reported = form === 'long' ? given.filter(({ facet }) => facet !== votingFacet) : [];
      const flags = carelessFlags(sheet, { leastSecondsAnItem: 2, run: 10 });
      const consistency = evenOddConsistency(given.filter(({ facet }) => facet !== votingFacet));
      if (consistency !== null && consistency < leastConsistency) flags.push('inconsistent');
      const result: BigFiveResult = {
        domains: tScores(form, totalsBy('domain', keyed)),
        facets: tScores(form, totalsBy('facet', reported)),
        flags,
      };
      return { result, percent: null };
    },
  };
}

function tScores<Scale extends string>(
  form: Form,
  totals: Record<Scale, number>,
): Record<Scale, number> {
  const entries = Object.entries<number>(totals).map(([id, raw]) => [id, tScore(form, id, raw)]);
  return Object.fromEntries(entries);
}

export const bigFiveLong: Instrument = bigFive(
  'long',
  questions.en.map((_, index) => index + 1).filter((item) => !votingItems.includes(item)),
  votingItems,
);

/** Item 58 is of the same facet as the voting item that it replaces. */
export const bigFiveShort: Instrument = bigFive(
  'short',
  shortForm.items.map((item) => (item === 28 ? 58 : item)),
  [],
);
