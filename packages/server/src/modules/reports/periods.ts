import {
  addDays,
  calendarNames,
  daysBetween,
  daysInJalaliMonth,
  formatDate,
  type IsoDate,
  localiseDigits,
  startOfJalaliMonth,
  tehranToday,
  toJalali,
  weekdayOf,
} from '@jazb/core';
import type { Grouping, ReportInput } from '@jazb/core/contract/reports';
import { toLocale } from '@jazb/core/i18n';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { invalid } from '../../platform/refusal';

export interface Days {
  from: IsoDate;
  to: IsoDate;
}

export interface Range extends Days {
  groupBy: Grouping;
}

const longestRangeDays = 5 * 366;
const longestWeeklyDefault = 100;

export function rangeOf(input: Pick<ReportInput, keyof Range>): Range {
  const to = input.to ?? tehranToday();
  const from = input.from ?? startOfJalaliMonth(to, -5);
  const days = daysBetween(from, to) + 1;
  if (days < 1) throw invalid({ from: msg`The start of the range is past its end` });
  if (days > longestRangeDays) throw invalid({ from: msg`A report covers at most five years` });
  return { from, to, groupBy: input.groupBy ?? (days > longestWeeklyDefault ? 'month' : 'week') };
}

function lastDayOf(day: IsoDate, groupBy: Grouping): IsoDate {
  if (groupBy === 'week') return addDays(day, 6 - weekdayOf(day));
  const jalali = toJalali(day);
  return addDays(day, daysInJalaliMonth(jalali.year, jalali.month) - jalali.day);
}

/** The range's weeks or months. The first and the last are cut to it. */
export function periodsOf(range: Range): Days[] {
  const periods: Days[] = [];
  for (let from = range.from; from <= range.to; ) {
    const last = lastDayOf(from, range.groupBy);
    const isCut = last > range.to;
    periods.push({ from, to: isCut ? range.to : last });
    from = addDays(last, 1);
  }
  return periods;
}

/** A whole month goes by its name, and anything else by its days. */
export function labelsOf(
  { from, to }: Days,
  groupBy: Grouping,
  i18n: I18n,
): { label: string; shortLabel: string } {
  const locale = toLocale(i18n.locale);
  const start = toJalali(from);
  const end = toJalali(to);
  const month = calendarNames(locale).months[start.month - 1] ?? '';
  const [day, year] = [localiseDigits(start.day, locale), localiseDigits(start.year, locale)];
  const shortLabel = groupBy === 'month' ? month : `${day} ${month}`;
  if (groupBy === 'month' && start.day === 1 && to === lastDayOf(from, groupBy)) {
    return { label: `${month} ${year}`, shortLabel };
  }
  const last = formatDate(to, locale);
  if (from === to) return { label: last, shortLabel };
  const withinYear = start.month === end.month ? day : `${day} ${month}`;
  const first = start.year === end.year ? withinYear : formatDate(from, locale);
  return { label: i18n._(msg`${first} to ${last}`), shortLabel };
}
