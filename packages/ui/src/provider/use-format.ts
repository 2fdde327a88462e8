import {
  formatDate,
  formatDateTime,
  formatDateWithWeekday,
  formatRelativeTime,
  type Instant,
  type IsoDate,
  isIsoDate,
  localiseDigits,
  toTehranTime,
} from '@jazb/core';
import { useMemo } from 'react';
import { useLocale } from './use-locale';
import { type NumberFormat, useNumberFormat } from './use-number-format';

export interface Format extends NumberFormat {
  /** Takes a date, or an instant whose Tehran day is shown. */
  date: (value: IsoDate | Instant) => string;
  dateWithWeekday: (value: IsoDate | Instant) => string;
  time: (instant: Instant) => string;
  dateTime: (instant: Instant) => string;
  relativeTime: (instant: Instant) => string;
}

function dayOf(value: IsoDate | Instant): IsoDate {
  return typeof value === 'string' && isIsoDate(value) ? value : toTehranTime(value).date;
}

export function useFormat(): Format {
  const locale = useLocale();
  const numbers = useNumberFormat();
  return useMemo(
    () => ({
      ...numbers,
      date: (value) => formatDate(dayOf(value), locale),
      dateWithWeekday: (value) => formatDateWithWeekday(dayOf(value), locale),
      time: (instant) => localiseDigits(toTehranTime(instant).time, locale),
      dateTime: (instant) => formatDateTime(instant, locale),
      relativeTime: (instant) => formatRelativeTime(instant, locale),
    }),
    [locale, numbers],
  );
}
