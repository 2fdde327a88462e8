import { createHash } from 'node:crypto';
import { testItem } from '@jazb/core/contract/sitting-shapes';
import { translators } from '@jazb/core/i18n';
import { describe, expect, test } from 'vitest';
import { instruments } from '.';
import { choices } from './type-indicator/choices';
import { phraseSets } from './work-style/phrase-sets';

const { fa, en } = translators;

describe.each([
  ['bigFiveShort', 60, '89bcf6af463cbf90'],
  ['bigFiveLong', 118, 'd2e780075e112948'],
  ['matrices', 30, '529732d5efbecdb1'],
  ['typeIndicator', 44, '9c2e995d3f2bcc08'],
  ['workStyle', 24, '331b249d7b3103b4'],
])('%s', (kind, count, digest) => {
  const instrument = instruments[kind];

  test('is whole in both languages, and gives the browser nothing but the items', () => {
    expect(instrument.itemCount).toBe(count);
    for (const [i18n, foreign] of [
      [fa, /[a-z\d]/i],
      [en, /\p{Script=Arabic}/u],
    ]) {
      const items = instrument.items(7, i18n);
      expect(items.map((item) => testItem.parse(item))).toEqual(items);
      expect(new Set(items.map((item) => JSON.stringify(item))).size).toBe(count);
      const texts = items.flatMap((item) => [item, ...item.options].map(({ text }) => text));
      expect([...texts, instrument.instructions(i18n)].join()).not.toMatch(foreign);
    }
  });

  // A sitting stores only its seed. If this fails, those in progress would be scored wrongly.
  test('gives each seed the items that it always has', () => {
    const items = [0, 1, 2, 99, 2 ** 31 - 1].flatMap((seed) =>
      [fa, en].map((i18n) => instrument.items(seed, i18n)),
    );
    expect(createHash('sha256').update(JSON.stringify(items)).digest('hex').slice(0, 16)).toBe(
      digest,
    );
  });
});

const indexOf = (item, texts) => item.options.findIndex(({ text }) => texts.includes(text));

test('the type indicator counts the sides that were chosen, wherever the seed put them', () => {
  const { typeIndicator } = instruments;
  const wanted = choices.map((choice, index) => {
    const { I, S, N, F, J } = choice;
    return (I ?? F ?? J ?? (index % 11 < 6 ? N : S)).en;
  });
  for (const seed of [3, 4]) {
    const answers = typeIndicator.items(seed, en).map((item) => [indexOf(item, wanted)]);
    expect(typeIndicator.score({ seed, answers, seconds: 400 })).toEqual({
      result: { counts: { E: 0, I: 11, S: 5, N: 6, T: 0, F: 11, J: 11, P: 0 }, flags: [] },
      percent: null,
    });
  }
  const hasty = typeIndicator.score({ seed: 3, answers: Array(44).fill([0]), seconds: 50 });
  expect(hasty.result.flags).toEqual(['tooFast', 'sameAnswer']);
});

test('a work style scores most less least', () => {
  const phrases = (style) => phraseSets.map((set) => set[style].en);
  const answers = instruments.workStyle
    .items(5, en)
    .map((item, index) => [
      indexOf(item, phrases(index < 20 ? 'C' : 'I')),
      indexOf(item, phrases(index < 10 ? 'I' : 'D')),
    ]);
  expect(instruments.workStyle.score({ seed: 5, answers, seconds: 400 })).toEqual({
    result: { scores: { D: -14, I: -6, S: 0, C: 20 }, flags: [] },
    percent: null,
  });
});
