import type { TraitFindings } from '@jazb/core/contract/test-reports';
import type { BigFiveResult } from '../../../assessments/big-five/big-five';
import { averageT, bandOf, percentileOf } from '../../../assessments/big-five/norms';
import { inLanguage } from '../../../assessments/bilingual';
import { facets } from '../prose/facets';
import { readingOf, say } from '../prose/portrait';
import { traits } from '../prose/traits';
import type { Interpreter } from './interpreter';

const shownPercentile = (t: number): number => Math.min(99, Math.round(percentileOf(t)));

function standingOf(t: number): Pick<TraitFindings['traits'][number], 'percentile' | 'band'> {
  return { percentile: shownPercentile(t), band: bandOf(t) };
}

export const bigFive: Interpreter<BigFiveResult> = {
  findings: (result, reader) => ({
    kind: 'traits',
    averageRange: { from: shownPercentile(averageT.from), to: shownPercentile(averageT.to) },
    traits: traits.map((trait) => {
      const standing = standingOf(result.domains[trait.id]);
      return {
        id: trait.id,
        name: say(trait.name, reader),
        lowEnd: say(trait.lowEnd, reader),
        highEnd: say(trait.highEnd, reader),
        ...standing,
        ...readingOf(trait[standing.band], reader),
        facets: facets.flatMap(({ id, name, meaning }) => {
          const t = result.facets[id];
          if (t === undefined || !id.startsWith(trait.id)) return [];
          return { id, name: say(name, reader), meaning: say(meaning, reader), ...standingOf(t) };
        }),
      };
    }),
  }),
  measures: (i18n) =>
    traits.map(({ id, name }) => ({ id, name: inLanguage(name, i18n), canSort: true })),
  row: (result, i18n) => ({
    summary: null,
    values: traits.map(({ id, lowEnd, highEnd }) => {
      const { percentile, band } = standingOf(result.domains[id]);
      const leaning = { low: lowEnd, average: null, high: highEnd }[band];
      return { value: percentile, text: leaning && inLanguage(leaning, i18n) };
    }),
  }),
};
