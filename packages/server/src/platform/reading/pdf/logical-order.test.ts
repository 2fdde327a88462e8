import { expect, test } from 'vitest';
import { logicalText } from './logical-order';
import { nameUnmappedGlyphs } from './unmapped-glyphs';

/** Glyphs from left to right, given as the stretches that a reader meets from the right. */
function drawn(...stretches) {
  return stretches
    .reverse()
    .flatMap((text) => (/[آ-ی]/.test(text) ? [...text].reverse() : [...text]));
}

test.each([
  [drawn('میﻼد'), 'میلاد'],
  [drawn('کار با ', 'SQL Server 2019', ' و ', 'C++'), 'کار با SQL Server 2019 و C++'],
  [drawn('تولد: ', '۱۳۷۰/۰۲/۱۱'), 'تولد: ۱۳۷۰/۰۲/۱۱'],
  [drawn('همراه: ', '+98 912 000 1122'), 'همراه: +98 912 000 1122'],
  [drawn('همراه: ', '1122 000 0912'), 'همراه: 0912 000 1122'],
  [drawn('فروش )عمده( و خرده'), 'فروش (عمده) و خرده'],
  [drawn('فروش (عمده) و خرده'), 'فروش (عمده) و خرده'],
  [drawn('++C'), 'C++'],
  [drawn('.NET Core'), '.NET Core'],
])('a line is put in the order that it is read: %#', (pieces, text) => {
  expect(logicalText(pieces, true)).toBe(text);
});

test('a glyph with no letter takes the one that makes words, and is otherwise left', () => {
  const runs = ['دانشͽاه صنعتͬ', 'مهندسͬ', 'بͷر'].map((text) => ({ pieces: drawn(text) }));
  nameUnmappedGlyphs(runs);
  expect(runs.map(({ pieces }) => logicalText(pieces, true))).toEqual([
    'دانشگاه صنعتی',
    'مهندسی',
    'بͷر',
  ]);
});
