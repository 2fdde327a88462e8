import { cleanTyped, localiseDigits } from '@jazb/core';
import type { Locale } from '@jazb/core/i18n';

const separators = { fa: { group: '٬', point: '٫' }, en: { group: ',', point: '.' } };
// Any more digits would not survive as a number.
const maxDigits = 15;

/** Typed text as Latin digits and at most one point. A slash is the point on Persian keyboards. */
export function toPlainNumber(text: string): string {
  return cleanTyped(text)
    .replace(/[,٬،\s]/g, '')
    .replace(/[٫/]/g, '.');
}

export function hasSeparator(text: string): boolean {
  return /[,٬،\s]/.test(text);
}

/**
 * Why the text is no number for this field. In a `grouped` one the separators are our own, and an
 * edit leaves them anywhere; elsewhere "1,5" must not pass for 15.
 */
export function faultOf(text: string, decimals: number, grouped: boolean): 'form' | 'size' | null {
  const plain = toPlainNumber(text);
  const fraction = decimals > 0 ? `(\\.\\d{0,${decimals}})?` : '';
  if (!new RegExp(`^\\d*${fraction}$`).test(plain)) return 'form';
  if (!grouped && /[,٬،\s](?!\d{3}(?!\d))/.test(cleanTyped(text).trim())) return 'form';
  return plain.replace(/\..*/, '').length > maxDigits - decimals ? 'size' : null;
}

export function numberOf(plain: string): number | null {
  return /\d/.test(plain) ? Number(plain) : null;
}

export function displayNumber(plain: string, locale: Locale, grouped: boolean): string {
  const { group, point } = separators[locale];
  const [whole = '', ...fraction] = plain.split('.');
  const shownWhole = grouped ? whole.replace(/\B(?=(\d{3})+$)/g, group) : whole;
  return localiseDigits([shownWhole, ...fraction].join(point), locale);
}

/** Where the caret goes in `shown` to have `count` digits before it. */
export function caretAfter(count: number, shown: string): number {
  let position = 0;
  while (position < shown.length && toPlainNumber(shown.slice(0, position)).length < count)
    position += 1;
  return position;
}
