import { expect, test } from 'vitest';
import { amountInWords } from './amount-in-words';

test.each([
  [0, 'صفر', 'zero'],
  [19, 'نوزده', 'nineteen'],
  [20, 'بیست', 'twenty'],
  [110, 'یکصد و ده', 'one hundred ten'],
  [1000, 'یک هزار', 'one thousand'],
  [1_000_021, 'یک میلیون و بیست و یک', 'one million twenty-one'],
  [49_500_000, 'چهل و نه میلیون و پانصد هزار', 'forty-nine million five hundred thousand'],
  [2_000_913_000, 'دو میلیارد و نهصد و سیزده هزار', 'two billion nine hundred thirteen thousand'],
])('%i is spelled out', (amount, fa, en) => {
  expect([amountInWords(amount, 'fa'), amountInWords(amount, 'en')]).toEqual([fa, en]);
});
