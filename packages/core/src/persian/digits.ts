import type { Locale } from '../i18n/locale';

const persianZero = 0x06f0;
const invisibleMarks = /[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g;

export function toLatinDigits(text: string): string {
  // Both the Persian and the Arabic digits end in their value's hexadecimal digit.
  return text.replace(/[۰-۹٠-٩]/g, (digit) => String(digit.charCodeAt(0) & 0xf));
}

export function toPersianDigits(text: string): string {
  return toLatinDigits(text).replace(/\d/g, (digit) =>
    String.fromCharCode(persianZero + Number(digit)),
  );
}

/** For digits that are not a quantity, such as a phone number or a year. */
export function localiseDigits(text: string | number, locale: Locale): string {
  return (locale === 'fa' ? toPersianDigits : toLatinDigits)(String(text));
}

/** Drops what a paste brings along unseen: direction marks and outer white space. */
export function stripMarks(text: string): string {
  return text.replace(invisibleMarks, '').trim();
}

/** Typed text with Latin digits and no marks, ready to be parsed. */
export function cleanTyped(text: string): string {
  return toLatinDigits(stripMarks(text));
}
