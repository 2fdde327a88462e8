import type { Locale } from '../i18n/locale';
import { cleanTyped } from './digits';

export const rialsPerToman = 10;

const units: Record<Locale, { rial: string; toman: string }> = {
  fa: { rial: 'ریال', toman: 'تومان' },
  en: { rial: 'rials', toman: 'tomans' },
};

/** A whole, non-negative number. Separators must group by three, so `12,5` is never 125. */
export function parseAmount(text: string): number | null {
  const typed = cleanTyped(text);
  if (!/^(\d+|\d{1,3}([,٬،\s]\d{3})+)$/.test(typed)) return null;
  const amount = Number(typed.replace(/\D/g, ''));
  return Number.isSafeInteger(amount) ? amount : null;
}

export function formatNumber(value: number, locale: Locale): string {
  return value.toLocaleString(locale, { maximumFractionDigits: 1 });
}

export function formatRials(rials: number, locale: Locale): string {
  return `${formatNumber(rials, locale)} ${units[locale].rial}`;
}

/** Money is always held in rials; this shows it in tomans. */
export function formatTomans(rials: number, locale: Locale): string {
  return `${formatNumber(rials / rialsPerToman, locale)} ${units[locale].toman}`;
}
