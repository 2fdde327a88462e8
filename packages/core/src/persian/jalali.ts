import { isValidJalaaliDate, jalaaliMonthLength, toGregorian, toJalaali } from 'jalaali-js';
import type { Locale } from '../i18n/locale';
import { cleanTyped, localiseDigits } from './digits';

/** A day with no time and no zone, as Gregorian `YYYY-MM-DD`. */
export type IsoDate = string;

export interface JalaliDate {
  year: number;
  month: number;
  day: number;
}

const dayInMs = 86_400_000;
// Anything later is a Gregorian year typed into a Jalali field.
const typedYears = { first: 1200, last: 1599 };

export function twoDigits(value: number): string {
  return String(value).padStart(2, '0');
}

export function toJalali(date: IsoDate): JalaliDate {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  const { jy, jm, jd } = toJalaali(year, month, day);
  return { year: jy, month: jm, day: jd };
}

export function fromJalali({ year, month, day }: JalaliDate): IsoDate {
  const { gy, gm, gd } = toGregorian(year, month, day);
  return `${gy}-${twoDigits(gm)}-${twoDigits(gd)}`;
}

export function daysInJalaliMonth(year: number, month: number): number {
  return jalaaliMonthLength(year, month);
}

/** The first day of this date's Jalali month, or of the one so many months after it. */
export function startOfJalaliMonth(date: IsoDate, monthsLater = 0): IsoDate {
  const { year, month } = toJalali(date);
  const index = year * 12 + month - 1 + monthsLater;
  return fromJalali({ year: Math.floor(index / 12), month: (index % 12) + 1, day: 1 });
}

/** Reads year, month and day, separated or as eight digits (phone keypads have no slash). */
export function parseJalaliDate(text: string): IsoDate | null {
  const typed = cleanTyped(text);
  const match =
    /^(\d{4})\s*[/.\s-]\s*(\d\d?)\s*[/.\s-]\s*(\d\d?)$/.exec(typed) ??
    /^(\d{4})(\d\d)(\d\d)$/.exec(typed);
  if (!match) return null;
  const [year = 0, month = 0, day = 0] = match.slice(1).map(Number);
  const isValid =
    year >= typedYears.first && year <= typedYears.last && isValidJalaaliDate(year, month, day);
  return isValid ? fromJalali({ year, month, day }) : null;
}

/** `۱۴۰۴/۰۵/۱۷`: the form that `parseJalaliDate` reads back. */
export function formatJalaliDate(date: IsoDate, locale: Locale): string {
  const { year, month, day } = toJalali(date);
  return localiseDigits(`${year}/${twoDigits(month)}/${twoDigits(day)}`, locale);
}

export function isIsoDate(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text
  );
}

export function addDays(date: IsoDate, days: number): IsoDate {
  return new Date(Date.parse(date) + days * dayInMs).toISOString().slice(0, 10);
}

export function daysBetween(from: IsoDate, to: IsoDate): number {
  return (Date.parse(to) - Date.parse(from)) / dayInMs;
}

/** 0 is Saturday and 6 is Friday. */
export function weekdayOf(date: IsoDate): number {
  return (new Date(date).getUTCDay() + 1) % 7;
}

/** The same day of a later Jalali month, or that month's last day if it is shorter. */
export function addJalaliMonths(date: IsoDate, months: number): IsoDate {
  const from = toJalali(date);
  const index = from.month - 1 + months;
  const [year, month] = [from.year + Math.floor(index / 12), (index % 12) + 1];
  return fromJalali({ year, month, day: Math.min(from.day, daysInJalaliMonth(year, month)) });
}
