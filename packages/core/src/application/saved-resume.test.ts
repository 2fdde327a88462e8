import { expect, test } from 'vitest';
import { goodCompleteness, resumeParts, yearsOfExperience } from './saved-resume';

test('the parts add up to 100, and a first job is not needed for good odds', () => {
  const sumOf = (parts) => parts.reduce((sum, { weight }) => sum + weight, 0);
  expect(sumOf(resumeParts)).toBe(100);
  expect(sumOf(resumeParts.filter(({ id }) => id !== 'experience'))).toBeGreaterThan(
    goodCompleteness,
  );
});

test.each([
  [[], null],
  [[[null, 1400]], null],
  [[[1405, null]], 0],
  [
    [
      [1398, 1401],
      [1401, null],
    ],
    7,
  ],
  [
    [
      [1395, 1400],
      [1397, 1399],
      [1403, 1410],
    ],
    7,
  ],
])('in 1405, jobs held in %j are %s years of experience', (periods, years) => {
  const experience = periods.map(([startYear, endYear]) => ({ startYear, endYear }));
  expect(yearsOfExperience({ experience }, 1405)).toBe(years);
});
