import {
  addDays,
  daysInJalaliMonth,
  fromJalali,
  type IsoDate,
  toJalali,
  weekdayOf,
} from '@jazb/core';

export interface DateBounds {
  min?: IsoDate;
  max?: IsoDate;
}

/** The same day of another month, or that month's last day when it is shorter. */
export function addMonths(date: IsoDate, count: number): IsoDate {
  const from = toJalali(date);
  const months = from.year * 12 + from.month - 1 + count;
  const [year, month] = [Math.floor(months / 12), (months % 12) + 1];
  return fromJalali({ year, month, day: Math.min(from.day, daysInJalaliMonth(year, month)) });
}

export function clampDate(date: IsoDate, { min, max }: DateBounds): IsoDate {
  if (min && date < min) return min;
  return max && date > max ? max : date;
}

/** Always six weeks from Saturday, so that the calendar keeps its height from month to month. */
export function weeksAround(date: IsoDate): IsoDate[][] {
  const first = fromJalali({ ...toJalali(date), day: 1 });
  const start = addDays(first, -weekdayOf(first));
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => addDays(start, week * 7 + day)),
  );
}

export function dateAfterKey(
  date: IsoDate,
  { key, shiftKey }: { key: string; shiftKey: boolean },
  direction: 'rtl' | 'ltr',
): IsoDate | undefined {
  const rightward = direction === 'rtl' ? -1 : 1;
  const days = {
    ArrowRight: rightward,
    ArrowLeft: -rightward,
    ArrowUp: -7,
    ArrowDown: 7,
    Home: -weekdayOf(date),
    End: 6 - weekdayOf(date),
  }[key];
  if (days !== undefined) return addDays(date, days);
  const pages = { PageUp: -1, PageDown: 1 }[key];
  return pages === undefined ? undefined : addMonths(date, pages * (shiftKey ? 12 : 1));
}
