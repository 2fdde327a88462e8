import {
  calendarNames,
  cleanTyped,
  type IsoDate,
  isIsoDate,
  parseJalaliDate,
  twoDigits,
} from '@jazb/core';
import type { DateOrder } from '@jazb/core/contract/spreadsheets';
import { type Checked, Problem } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import { dateOfSerial } from '../../../platform/spreadsheets/xlsx-dates';
import { vocabulary } from './vocabulary';

const notADate = new Problem(msg`This is not a date. Write it like 1375/06/21.`);
const shortYear = new Problem(msg`Write the year first and in four digits, like 1375/06/21.`);
const eitherOrder = new Problem(
  msg`The day and the month could be either way round. Choose the order of dates under the columns, or write the year first.`,
);

const gregorianMonths =
  'january|ژانویه february|فوریه march|مارس april|آوریل may|مه june|ژوئن july|ژوئیه august|اوت september|sept|سپتامبر october|اکتبر november|نوامبر december|دسامبر';
const gregorianMonth = vocabulary(
  gregorianMonths.split(' ').map((names, index) => [index + 1, `${names}|${names.slice(0, 3)}`]),
);
const jalaliMonth = vocabulary(
  [calendarNames('fa'), calendarNames('en')].flatMap(({ months }) =>
    months.map((name, index) => [index + 1, `${name}|${name} ماه`] as const),
  ),
);

const timeOfDay = /[\sT]+\d\d?:\d\d.*$/;
const yearLast = /^(\d\d?) ?[/.-] ?(\d\d?) ?[/.-] ?(\d{4})\b/;

function isGregorian(year: number): boolean {
  return year >= 1900 && year < 2200;
}

/** The year tells the calendar. */
function dateOf(year: number, month: number, day: number): IsoDate | null {
  if (!isGregorian(year)) return parseJalaliDate(`${year}/${month}/${day}`);
  const date = `${year}-${twoDigits(month)}-${twoDigits(day)}`;
  return isIsoDate(date) ? date : null;
}

/** Which of day and month comes first, if this Gregorian date can be read only one way. */
export function orderShownBy(cell: string): DateOrder | null {
  const match = cell.length < 40 && yearLast.exec(cleanTyped(cell));
  const [first = 0, second = 0, year = 0] = match ? match.slice(1).map(Number) : [];
  if (!isGregorian(year) || first > 12 === second > 12) return null;
  return first > 12 ? 'dayFirst' : 'monthFirst';
}

function withYearLast(text: string, chosen: DateOrder | null): Checked<IsoDate> | null {
  const [first = 0, second = 0, year = 0] = yearLast.exec(text)?.slice(1).map(Number) ?? [];
  // Nobody writes a Jalali date with the month first.
  const isPlain = !isGregorian(year) || first === second || first > 12;
  const order = orderShownBy(text) ?? (isPlain ? 'dayFirst' : chosen);
  if (!order) return eitherOrder;
  return order === 'dayFirst' ? dateOf(year, second, first) : dateOf(year, first, second);
}

function withMonthName(text: string): Checked<IsoDate> | null {
  const numbers = (text.match(/\d+/g) ?? []).map(Number).sort((a, b) => a - b);
  const [day = 0, year = 0] = numbers;
  const name = text.replace(/\d+(st|nd|rd|th)?/g, '');
  const month = (isGregorian(year) ? gregorianMonth : jalaliMonth)(name);
  if (numbers.length !== 2) return null;
  return year < 100 ? shortYear : dateOf(year, month ?? 0, day);
}

function parse(text: string, order: DateOrder | null): Checked<IsoDate> | null {
  // What is left of a date cell that has lost its format.
  if (/^\d{5}(\.\d+)?$/.test(text)) return dateOfSerial(Number(text));
  if (/\p{L}/u.test(text)) return withMonthName(text);
  if (yearLast.test(text)) return withYearLast(text, order);
  if (/^\d\d?[/.-]\d\d?[/.-]\d\d?$/.test(text)) return shortYear;
  const match =
    /^(\d{4}) ?[/. -] ?(\d\d?) ?[/. -] ?(\d\d?)$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  const [year = 0, month = 0, day = 0] = match?.slice(1).map(Number) ?? [];
  return dateOf(year, month, day);
}

/** A Jalali or Gregorian date. One that could be read two ways is never guessed. */
export function readDate(cell: string, order: DateOrder | null): Checked<IsoDate> {
  const text = cleanTyped(cell.normalize('NFKC')).replace(/\s+/g, ' ').replace(timeOfDay, '');
  return parse(text, order) ?? notADate;
}
