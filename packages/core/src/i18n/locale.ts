export const locales = ['fa', 'en'] as const;
export type Locale = (typeof locales)[number];
export const defaultLocale: Locale = 'fa';

/** Reads a language tag or an Accept-Language header; anything unknown is Persian. */
export function toLocale(tag: string | null | undefined): Locale {
  return /^\s*en\b/i.test(tag ?? '') ? 'en' : defaultLocale;
}

export function directionOf(locale: Locale): 'rtl' | 'ltr' {
  return locale === 'fa' ? 'rtl' : 'ltr';
}
