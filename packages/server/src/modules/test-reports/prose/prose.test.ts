import { translators } from '@jazb/core/i18n';
import { expect, test } from 'vitest';
import { facets } from './facets';
import { poles, unclearAxis } from './poles';
import { say } from './portrait';
import { reasoningLevels } from './reasoning';
import { traits } from './traits';
import { types } from './types';
import { evenStyles, workStyles } from './work-styles';

function textsIn(value, key = '') {
  if (typeof value !== 'object') return [];
  if ('fa' in value) return [{ key, text: value }];
  return Object.entries(value).flatMap(([name, inner]) => textsIn(inner, name));
}

const texts = textsIn([
  facets,
  poles,
  { text: unclearAxis },
  reasoningLevels,
  traits,
  types,
  evenStyles,
  workStyles,
]);

test.each([
  ['fa', /[a-z[|\]]/i],
  ['en', /[[|\]\p{Script=Arabic}]/u],
])('in %s, every text is clean, and a description changes with its reader', (locale, stray) => {
  expect(texts.length).toBeGreaterThan(200);
  for (const { key, text } of texts) {
    const [about, to] = [false, true].map((isSelf) =>
      say(text, { i18n: translators[locale], isSelf }),
    );
    expect(about + to).not.toMatch(stray);
    if (key !== 'text' && key !== 'whenLeast') continue;
    expect(to).not.toBe(about);
    expect(to).not.toMatch(/\b(they|their|them)\b| او /i);
  }
});
