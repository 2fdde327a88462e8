import { expect, test } from 'vitest';
import { withNewcomers } from './reading-order';

test.each([
  ['a further page follows', [1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 6]],
  ['a moved resume keeps its place', [2, 1, 3, 4], [1, 2, 3, 4]],
  ['one found ahead is read in its turn', [1, 2, 3, 9, 4], [1, 2, 3, 9, 4]],
  ['one that arrives behind is read last', [9, 1, 2, 3, 4, 5], [1, 2, 3, 4, 5, 9]],
])('while the second of four is open, %s', (_what, listed, expected) => {
  expect(withNewcomers([1, 2, 3, 4], listed, 2)).toEqual(expected);
});
