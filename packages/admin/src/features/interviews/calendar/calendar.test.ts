import { expect, test } from 'vitest';
import { dateBeside, datesIn } from './days';
import { inLanes } from './lanes';

test('a month is whole weeks from Saturday, and steps over a leap Esfand', () => {
  // Esfand 1403 ran from Wednesday 19 February to Thursday 20 March 2025.
  const dates = datesIn('month', '2025-03-01');
  expect([dates[0], dates.at(-1)]).toEqual(['2025-02-15', '2025-03-21']);
  expect(dateBeside('month', '2025-03-20', 1)).toBe('2025-03-21');
  expect(dateBeside('month', '2025-04-20', -1)).toBe('2025-02-19');
  expect(datesIn('week', '2025-03-21')[0]).toBe('2025-03-15');
});

test('overlapping interviews share the width, and a lane is used again once free', () => {
  const spans = [
    [0, 60],
    [30, 90],
    [60, 120],
    [120, 180],
  ].map(([from, to]) => ({ from, to }));
  expect(inLanes(spans).map(({ lane, lanes }) => `${lane}/${lanes}`)).toEqual([
    '0/2',
    '1/2',
    '0/2',
    '0/1',
  ]);
});
