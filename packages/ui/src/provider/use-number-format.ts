import { formatNumber, formatRials, formatTomans, localiseDigits } from '@jazb/core';
import { type Locale, translators } from '@jazb/core/i18n';
import { msg } from '@lingui/core/macro';
import { useMemo } from 'react';
import { useLocale } from './use-locale';

export interface NumberFormat {
  /** A quantity, grouped by thousands. */
  number: (value: number) => string;
  /** Digits that are not a quantity, such as a phone number or a year. */
  digits: (text: string | number) => string;
  /** Takes 0 to 100. */
  percent: (value: number) => string;
  /** Takes rials, as money is stored, and shows tomans. */
  tomans: (rials: number) => string;
  rials: (rials: number) => string;
  fileSize: (bytes: number) => string;
}

function formatFileSize(bytes: number, locale: Locale): string {
  const kilobytes = Math.ceil(bytes / 1024);
  const isSmall = kilobytes < 1024;
  const size = formatNumber(isSmall ? kilobytes : kilobytes / 1024, locale);
  return translators[locale]._(isSmall ? msg`${size} KB` : msg`${size} MB`);
}

/** `useFormat` without the dates, so that a route need not load the calendar libraries. */
export function useNumberFormat(): NumberFormat {
  const locale = useLocale();
  return useMemo(
    () => ({
      number: (value) => formatNumber(value, locale),
      digits: (text) => localiseDigits(text, locale),
      percent: (value) => (value / 100).toLocaleString(locale, { style: 'percent' }),
      tomans: (rials) => formatTomans(rials, locale),
      rials: (rials) => formatRials(rials, locale),
      fileSize: (bytes) => formatFileSize(bytes, locale),
    }),
    [locale],
  );
}
