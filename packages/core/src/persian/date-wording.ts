/// <reference path="./persian-date.d.ts" />
// persian-date supplies only names: its own arithmetic is a day off in some years.
import PersianDate from 'persian-date';
import type { Locale } from '../i18n/locale';
import { localiseDigits } from './digits';
import { daysBetween, type IsoDate, toJalali, weekdayOf } from './jalali';
import { type Instant, toTehranTime } from './tehran-time';

export interface CalendarNames {
  months: string[];
  /** From Saturday. */
  weekdays: string[];
  weekdayInitials: string[];
}

const namesByLocale: Partial<Record<Locale, CalendarNames>> = {};

export function calendarNames(locale: Locale): CalendarNames {
  if (!namesByLocale[locale]) {
    const { months, weekdays, weekdaysMin } = new PersianDate().toLocale(locale).rangeName();
    namesByLocale[locale] = {
      months,
      // The library parts Tuesday and Thursday with a full space, and Wednesday needlessly.
      weekdays: weekdays.map((name) => name.replace(/\u200c? /, '\u200c').replace('ر\u200c', 'ر')),
      weekdayInitials: weekdaysMin,
    };
  }
  return namesByLocale[locale];
}

/** `۱۷ مرداد ۱۴۰۴`, or `17 Mordad 1404`. */
export function formatDate(date: IsoDate, locale: Locale): string {
  const { year, month, day } = toJalali(date);
  return localiseDigits(`${day} ${calendarNames(locale).months[month - 1]} ${year}`, locale);
}

export function formatDateWithWeekday(date: IsoDate, locale: Locale): string {
  return `${calendarNames(locale).weekdays[weekdayOf(date)]} ${formatDate(date, locale)}`;
}

export function formatDateTime(instant: Instant, locale: Locale): string {
  const { date, time } = toTehranTime(instant);
  const comma = locale === 'fa' ? '،' : ',';
  return `${formatDate(date, locale)}${comma} ${localiseDigits(time, locale)}`;
}

/** "3 hours ago" or "yesterday" within a month, and the date beyond it. */
export function formatRelativeTime(
  instant: Instant,
  locale: Locale,
  now: Instant = Date.now(),
): string {
  const relative = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' });
  const minutes = Math.trunc((new Date(instant).getTime() - new Date(now).getTime()) / 60_000);
  if (minutes === 0) return relative.format(0, 'second');
  if (Math.abs(minutes) < 60) return relative.format(minutes, 'minute');
  if (Math.abs(minutes) < 24 * 60) return relative.format(Math.trunc(minutes / 60), 'hour');
  const { date } = toTehranTime(instant);
  const days = daysBetween(toTehranTime(now).date, date);
  return Math.abs(days) <= 30 ? relative.format(days, 'day') : formatDate(date, locale);
}
