import { msg } from '@lingui/core/macro';
import { at } from '../../../assessments/dice';
import type { MatricesResult } from '../../../assessments/matrices/matrices';
import { readingOf } from '../prose/portrait';
import { reasoningLevels } from '../prose/reasoning';
import type { Interpreter } from './interpreter';

const partNames = [
  { id: 'easy', name: msg`Easy questions` },
  { id: 'middle', name: msg`Middling questions` },
  { id: 'hard', name: msg`Hard questions` },
];

export const matrices: Interpreter<MatricesResult> = {
  findings({ parts }, reader) {
    const sum = (figure: 'correct' | 'answered' | 'total'): number =>
      parts.reduce((total, part) => total + part[figure], 0);
    const correct = sum('correct');
    const level = reasoningLevels.findLastIndex(({ leastCorrect }) => correct >= leastCorrect);
    return {
      kind: 'reasoning',
      correct,
      answered: sum('answered'),
      total: sum('total'),
      parts: parts.map((part, index) => ({
        ...part,
        name: reader.i18n._(at(partNames, index).name),
      })),
      rank: null,
      ...readingOf(at(reasoningLevels, level), reader),
    };
  },
  measures: (i18n) => partNames.map(({ id, name }) => ({ id, name: i18n._(name), canSort: false })),
  row: ({ parts }, i18n) => ({
    summary: null,
    values: parts.map((part) => {
      const [correct, total] = [i18n.number(part.correct), i18n.number(part.total)];
      return { value: part.correct, text: i18n._(msg`${correct} of ${total}`) };
    }),
  }),
};
