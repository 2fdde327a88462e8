import { gzipSync } from 'node:zlib';
import { translators } from '@jazb/core/i18n';
import { expect, test } from 'vitest';
import { parts, practicePlans } from './blueprint';
import { generateMatrices } from './generate';
import { matrices } from './matrices';
import { measure } from './measure';
import { fittingOptions } from './solver';

/** The option that shares the most features with the others; of equals, the first. */
function mostTypical(options) {
  const seen = options.map((figure) => figure.map(measure));
  const likeness = seen.map((own) => {
    let shared = 0;
    for (const other of seen) {
      own.forEach(({ shape, size, fill, count, places }, layer) => {
        const its = other[layer];
        shared += (shape === its.shape) + (size === its.size) + (fill === its.fill);
        shared += (count === its.count) + (places === its.places);
      });
    }
    return shared;
  });
  return likeness.indexOf(Math.max(...likeness));
}

test('over 1,000 seeds, each item has one answer, and neither typicality nor place reveals it', () => {
  const plans = [...practicePlans, ...parts.flat()];
  const faulty = [];
  const byPlace = Array(8).fill(0);
  const typicalByItem = plans.map(() => 0);
  for (let seed = 0; seed < 1000; seed++) {
    generateMatrices(plans, seed).forEach(({ grid, options, answer }, item) => {
      const drawings = new Set(options.map((paths) => paths.map(({ d, fill }) => d + fill).join()));
      if (drawings.size !== 8 || `${fittingOptions(grid, options)}` !== `${answer}`) {
        faulty.push({ seed, item });
      }
      byPlace[answer]++;
      if (mostTypical(options) === answer) typicalByItem[item]++;
    });
  }
  expect(faulty).toEqual([]);
  // Chance is one in eight. Each bound is four standard deviations above it.
  expect(Math.max(...typicalByItem)).toBeLessThan(167);
  expect(typicalByItem.reduce((a, b) => a + b)).toBeLessThan(4237);
  expect(Math.max(...byPlace)).toBeLessThan(4237);
});

const dots = (count) => [
  {
    d: ['20 20', '50 20', '80 20', '20 80', '80 80', '20 50']
      .slice(0, count)
      .map((corner) => `M${corner}h4v4h-4z`)
      .join(''),
    fill: 'solid',
  },
];

test('the solver finds both answers of an ambiguous matrix, and none of a senseless one', () => {
  const options = [1, 2, 3, 4, 5, 6].map(dots);
  // 1 2 3 counts up, and is also a sum: after 2 3 comes 4, or 5.
  expect(fittingOptions([1, 2, 3, 1, 2, 3, 2, 3].map(dots), options)).toEqual(
    expect.arrayContaining([3, 4]),
  );
  expect(fittingOptions([1, 2, 3, 2, 2, 4, 2, 3].map(dots), options)).toEqual([4]);
  expect(fittingOptions([1, 5, 2, 6, 2, 3, 4, 1].map(dots), options)).toEqual([]);
});

test('the solver goes by what is drawn, not by how the path is written', () => {
  const figure = (d) => [{ d, fill: 'none' }];
  const square = figure('M30 30h40v40h-40z');
  const options = [square, figure('M70 70l-40 0 0 -40 40 0z'), figure('M30 30h40l-40 40h40z')];
  expect(fittingOptions(Array(8).fill(square), options)).toEqual([0, 1]);
});

test('marks a sheet by part, leaving unanswered items wrong', () => {
  const items = matrices.items(11, translators.fa);
  const answers = items.map(({ grid, options }, index) => {
    const [right] = fittingOptions(
      grid,
      options.map(({ figure }) => figure),
    );
    if (index >= 26) return null;
    return [index < 15 ? right : (right + 1) % 8];
  });
  expect(matrices.score({ seed: 11, answers, seconds: 1500 })).toEqual({
    percent: 50,
    result: {
      parts: [
        { correct: 10, answered: 10, total: 10 },
        { correct: 5, answered: 10, total: 10 },
        { correct: 0, answered: 6, total: 10 },
      ],
      flags: [],
    },
  });
  expect(gzipSync(JSON.stringify(items)).length).toBeLessThan(8000);
});
