import { h, render } from 'preact';
import { expect, test } from 'vitest';
import { Words } from './words';

test('each line has its own direction, whatever its first letter', () => {
  const lines = ['خروجی چیست؟', 'print(a[0] + 1)', 'React چه می‌کند؟', 'PDF یک'];
  const place = document.createElement('div');
  render(h(Words, { text: lines.join('\n') }), place);
  const drawn = [...place.firstChild.children];
  expect(drawn.map(({ textContent }) => textContent)).toEqual(lines);
  expect(drawn.map(({ dir }) => dir)).toEqual(['rtl', 'auto', 'rtl', 'rtl']);
});
