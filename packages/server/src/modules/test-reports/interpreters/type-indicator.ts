import { msg } from '@lingui/core/macro';
import { inLanguage } from '../../../assessments/bilingual';
import { at } from '../../../assessments/dice';
import {
  axes,
  type Pole,
  type TypeResult,
} from '../../../assessments/type-indicator/type-indicator';
import { axisNames, poles, unclearAxis } from '../prose/poles';
import { readingOf, say } from '../prose/portrait';
import { type TypeCode, types } from '../prose/types';
import type { Interpreter } from './interpreter';

interface Leaning {
  toward: Pole;
  away: Pole;
  share: number;
  isUnclear: boolean;
}

function leaningsOf({ counts }: TypeResult): Leaning[] {
  return axes.map(([first, second]) => {
    const [toward, away] = counts[first] > counts[second] ? [first, second] : [second, first];
    const share = Math.round((100 * counts[toward]) / (counts[toward] + counts[away]));
    return { toward, away, share, isUnclear: counts[toward] - counts[away] <= 1 };
  });
}

function codeOf(leanings: Leaning[], flipped?: Leaning): TypeCode {
  return leanings.map((each) => (each === flipped ? each.away : each.toward)).join('') as TypeCode;
}

export const typeIndicator: Interpreter<TypeResult> = {
  findings(result, reader) {
    const leanings = leaningsOf(result);
    const named = (code: TypeCode): { code: string; name: string } => ({
      code,
      name: say(types[code].name, reader),
    });
    return {
      kind: 'type',
      ...named(codeOf(leanings)),
      ...readingOf(types[codeOf(leanings)], reader),
      neighbours: leanings
        .filter(({ isUnclear }) => isUnclear)
        .map((leaning) => named(codeOf(leanings, leaning))),
      axes: leanings.map(({ toward, share, isUnclear }, index) => ({
        name: say(at(axisNames, index), reader),
        isUnclear,
        text: say(isUnclear ? unclearAxis : poles[toward].text, reader),
        sides: at(axes, index).map((letter) => ({
          letter,
          name: say(poles[letter].name, reader),
          share: letter === toward ? share : 100 - share,
        })),
      })),
    };
  },
  measures: (i18n) =>
    axes.map((letters, index) => ({
      id: letters.join(''),
      name: inLanguage(at(axisNames, index), i18n),
      canSort: false,
    })),
  row(result, i18n) {
    const leanings = leaningsOf(result);
    return {
      summary: codeOf(leanings),
      values: leanings.map(({ toward, share, isUnclear }) => ({
        value: share,
        text: isUnclear ? i18n._(msg`Unclear`) : inLanguage(poles[toward].name, i18n),
      })),
    };
  },
};
