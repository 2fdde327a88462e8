import { expect, test } from 'vitest';
import { translators } from '../i18n';
import { goodCompleteness, hintOf, resumeParts, yearsOfExperience } from './saved-resume';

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

test.each([
  ['personal', {}, 'Give your name, gender and birth date'],
  ['personal', { personal: { firstName: 'نگار' } }, 'Give your gender and birth date'],
  ['personal', { personal: { firstName: 'نگار', genderId: 1 } }, 'Give your birth date'],
  ['personal', { personal: { firstName: 'نگار', birthDate: '1996-01-01' } }, 'Give your gender'],
  ['contact', { contact: { email: 'a@example.com' } }, 'Give your city'],
  ['contact', { contact: { cityId: 394 } }, 'Give your email'],
  ['skills', { skills: [{}, {}] }, 'List one more skill'],
])('the hint for %s, given %j, is “%s”', (id, given, hint) => {
  const part = resumeParts.find((each) => each.id === id);
  const resume = { personal: {}, contact: {}, skills: [], ...given };
  expect(translators.en._(hintOf(part, resume))).toBe(hint);
});
