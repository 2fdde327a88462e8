import { directionOf, type Locale, toLocale } from '@jazb/core/i18n';
import { useLingui } from '@lingui/react';

export function useLocale(): Locale {
  return toLocale(useLingui().i18n.locale);
}

export function useDirection(): 'rtl' | 'ltr' {
  return directionOf(useLocale());
}
