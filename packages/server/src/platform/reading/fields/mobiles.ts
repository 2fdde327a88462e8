import { parseMobile, toLatinDigits } from '@jazb/core';

const numberPattern = /[(+]{0,2}\d(?:[ ().+\u2010-\u2015-]{0,3}\d)*/g;
const identifierLabel =
  /(مل[یي]|پست[یي]|شناسنامه|دانشجو[یي]+|حساب|ب[یي]مه|پروانه|عضو[یي]ت|national (?:id|code)|postal code|zip)[ :\t]*$/i;
const mostGroups = 12;

/** Right-to-left text shows a number's groups in either order, and two numbers may adjoin. */
function mobilesOf(number: string): string[] {
  // In `+98 (912) 000-1122`, the hyphen may have been read from the other side.
  const straightened = number.replace(/(?<=\d{3}\)? )(\d{4})-(\d{3})$/, '$2-$1');
  const groups: string[] = straightened.match(/\d+/g) ?? [];
  if (/^\(?\+(?!98)\d{1,3}\D/.test(number) && !groups.includes('98')) return [];
  const orders = [groups, groups.toReversed()];
  const hyphenated: string[] = straightened.match(/\d[\d-]*/g) ?? [];
  const whole = [groups, hyphenated.toReversed(), groups.toReversed()]
    .map((order) => parseMobile(order.join('')))
    .find(Boolean);
  if (whole) return [whole];
  const isCardNumber =
    groups.length > 3 && groups.every(({ length }) => length === 4 || length === 2);
  if (isCardNumber || groups.length > mostGroups) return [];
  // Inside a longer number, only a full prefix or an unbroken number counts.
  return orders.flatMap((order) =>
    order.flatMap((first, start) =>
      /^(09|98$|989|0098|9\d{9}$)/.test(first)
        ? [1, 2, 3, 4, 5].flatMap(
            (count) => parseMobile(order.slice(start, start + count).join('')) ?? [],
          )
        : [],
    ),
  );
}

export function mobilesIn(text: string): { value: string; at: number }[] {
  return [...toLatinDigits(text).matchAll(numberPattern)]
    .filter(({ index }) => !identifierLabel.test(text.slice(Math.max(0, index - 30), index)))
    .flatMap(({ 0: number, index }) => mobilesOf(number).map((value) => ({ value, at: index })));
}
