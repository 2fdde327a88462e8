import { translators } from '@jazb/core/i18n';
import { expect, test } from 'vitest';
import { instruments, scoreBigFive } from '..';
import { createDice } from '../dice';
import fixture from './fixtures/ipip-neo-120.json';
import { questions } from './key';

const { bigFiveLong, bigFiveShort } = instruments;
const near = (scores) =>
  Object.fromEntries(Object.entries(scores).map(([id, value]) => [id, expect.closeTo(value, 3)]));
const asked = (clicks) => clicks.filter((_, index) => index !== 27 && index !== 87);
const sheetOf = (clicks, seconds = 900) => ({
  seed: 1,
  answers: clicks.map((click) => [click - 1]),
  seconds,
});

test.each(fixture.cases)('scores $id as an independent scorer does', (sheet) => {
  expect(scoreBigFive(sheet.answers, sheet)).toEqual({
    ...sheet.expect,
    domainT: near(sheet.expect.domainT),
    domainPercentile: near(sheet.expect.domainPercentile),
  });
});

test('pools the norms of men and women of 21 to 40 when no group is given', () => {
  // Neuroticism: means of 66.97 and 72.14, deviations of 16.48 and 16.16.
  expect(scoreBigFive(Array(120).fill(3)).domainT.N).toBeCloseTo(50 + (10 * 2.445) / 16.32, 6);
});

test('names what is wrong with a sheet', () => {
  const clicks = Array(120).fill(3);
  expect(() => scoreBigFive(clicks.slice(1))).toThrow('120 answers, not 119');
  expect(() => scoreBigFive(clicks.with(4, 6))).toThrow('item 5');
  expect(() => scoreBigFive(clicks, { sex: 'F', age: 4 })).toThrow('age from 10');
});

test('never asks about voting, counts those items as neutral, and hides their facet', () => {
  for (const form of [bigFiveLong, bigFiveShort]) {
    expect(JSON.stringify(form.items(1, translators.en))).not.toContain('vote');
  }
  const { answers } = fixture.cases[0];
  const { result, percent } = bigFiveLong.score(sheetOf(asked(answers)));
  expect(result.domains).toEqual(scoreBigFive(answers.with(27, 3).with(87, 3)).domainT);
  expect(Object.keys(result.facets)).toHaveLength(29);
  expect(result.facets.O6).toBeUndefined();
  expect(percent).toBeNull();
});

test('scores the short form against its own norms, with no facets', () => {
  const clicks = bigFiveShort.items(1, translators.en).map(({ text }) => {
    const item = questions.en.find((one) => `i ${one.text.toLowerCase()}` === text.toLowerCase());
    if (item.domain !== 'O') return 3;
    return item.keyed === 'plus' ? 5 : 1;
  });
  const { result } = bigFiveShort.score(sheetOf(clicks));
  expect(result.domains.O).toBeCloseTo(50 + (10 * (60 - 41.015)) / 6.585, 6);
  expect(result.domains.N).toBeCloseTo(50 + (10 * (36 - 33.81)) / 8.055, 6);
  expect(result.facets).toEqual({});
});

test('flags haste, a run of one answer, and answers at random', () => {
  const flagsOf = (clicks, seconds) => bigFiveLong.score(sheetOf(clicks, seconds)).result.flags;
  const careful = asked(fixture.cases[8].answers);
  expect(flagsOf(careful, 236)).toEqual([]);
  expect(flagsOf(careful, 235)).toEqual(['tooFast']);
  const withRun = (length) => careful.map((click, index) => (index < length ? 3 : click));
  expect(flagsOf(withRun(9))).toEqual([]);
  expect(flagsOf(withRun(10))).toEqual(['sameAnswer']);

  const dice = createDice(1);
  const random = Array.from({ length: 200 }, () => careful.map(() => dice.between(1, 5)));
  const caught = random.filter((clicks) => flagsOf(clicks).includes('inconsistent'));
  expect(caught.length).toBeGreaterThan(140);
});
