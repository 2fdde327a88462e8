import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Avatar } from './avatar';

test.each([
  ['شرکت پخش البرز', 'پ'],
  ['مؤسسه دانش', 'د'],
  ['شرکت', 'ش'],
  ['شیرین عسل', 'ش'],
])('the monogram of %s is %s', (name, letter) => {
  expect(renderToStaticMarkup(<Avatar square name={name} />)).toContain(`>${letter}<`);
});
