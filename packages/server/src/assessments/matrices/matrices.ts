import type { TestItem } from '@jazb/core/contract/sitting-shapes';
import type { CarelessFlag } from '@jazb/core/domain';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { carelessFlags } from '../careless-answers';
import { at } from '../dice';
import type { Instrument } from '../instrument';
import { parts, practicePlans } from './blueprint';
import { generateMatrices, type Matrix } from './generate';

export interface MatricesResult {
  /** The easy, middle and hard items. */
  parts: { correct: number; answered: number; total: number }[];
  flags: CarelessFlag[];
}

const plans = parts.flat();

const explanations = [
  msg`In each row the shape and its shading stay the same, while its size changes step by step. The missing figure has the last row's shape and shading, in the size of the last column.`,
  msg`In each row the number and the shading stay the same, and each of the three shapes appears once. The missing figure has the shape that the last row still lacks.`,
];

function itemOf({ grid, options }: Matrix, i18n: I18n): TestItem {
  return {
    type: 'one',
    text: i18n._(msg`Which figure belongs in the empty cell?`),
    grid,
    options: options.map((figure, index) => {
      const number = i18n.number(index + 1);
      return { text: i18n._(msg`Figure ${number}`), figure };
    }),
  };
}

export const matrices: Instrument = {
  itemCount: plans.length,
  instructions: (i18n) =>
    i18n._(
      msg`Each question is a grid of figures whose last cell is empty. Read each row from left to right, find the rules that the rows share, and choose the figure that completes the last row. Shapes may repeat, turn round the cell, be added together or be taken away. The questions get harder, and a wrong answer costs nothing.`,
    ),
  practice: (seed, i18n) =>
    generateMatrices(practicePlans, ~seed).map((matrix, index) => ({
      ...itemOf(matrix, i18n),
      answer: matrix.answer,
      explanation: i18n._(at(explanations, index)),
    })),
  items: (seed, i18n) => generateMatrices(plans, seed).map((matrix) => itemOf(matrix, i18n)),
  score(sheet) {
    const marks = generateMatrices(plans, sheet.seed).map(({ answer }, index) => {
      const chosen = sheet.answers[index]?.[0];
      return {
        plan: at(plans, index),
        isAnswered: chosen !== undefined,
        isRight: chosen === answer,
      };
    });
    const result: MatricesResult = {
      parts: parts.map((part) => {
        const own = marks.filter(({ plan }) => part.includes(plan));
        return {
          correct: own.filter(({ isRight }) => isRight).length,
          answered: own.filter(({ isAnswered }) => isAnswered).length,
          total: part.length,
        };
      }),
      flags: carelessFlags(sheet, { leastSecondsAnItem: 4, run: 10 }),
    };
    const share = marks.filter(({ isRight }) => isRight).length / plans.length;
    return { result, percent: Math.round(share * 1000) / 10 };
  },
};
