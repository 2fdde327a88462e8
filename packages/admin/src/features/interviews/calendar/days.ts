import {
  addDays,
  daysInJalaliMonth,
  fromJalali,
  type IsoDate,
  toJalali,
  toTehranTime,
  weekdayOf,
} from '@jazb/core';
import type { Interview } from '@jazb/core/contract/interview-shapes';
import type { Closure } from '../../holidays';

export const views = ['month', 'week', 'agenda'] as const;
export type View = (typeof views)[number];

export interface Day extends Closure {
  date: IsoDate;
  interviews: Interview[];
}

const agendaDays = 28;

function run(first: IsoDate, length: number): IsoDate[] {
  return Array.from({ length }, (_, index) => addDays(first, index));
}

function monthOf(date: IsoDate): { first: IsoDate; length: number } {
  const { year, month } = toJalali(date);
  return { first: fromJalali({ year, month, day: 1 }), length: daysInJalaliMonth(year, month) };
}

export function datesIn(view: View, date: IsoDate): IsoDate[] {
  if (view === 'agenda') return run(date, agendaDays);
  if (view === 'week') return run(addDays(date, -weekdayOf(date)), 7);
  const { first, length } = monthOf(date);
  const lead = weekdayOf(first);
  return run(addDays(first, -lead), Math.ceil((lead + length) / 7) * 7);
}

/** A date in the period before or after. */
export function dateBeside(view: View, date: IsoDate, direction: -1 | 1): IsoDate {
  if (view !== 'month') return addDays(date, direction * (view === 'week' ? 7 : agendaDays));
  const { first, length } = monthOf(date);
  return monthOf(addDays(first, direction > 0 ? length : -1)).first;
}

export function daysOf(
  dates: IsoDate[],
  interviews: Interview[],
  closureOn: (date: IsoDate) => Closure,
): Day[] {
  const starts = interviews.map(({ startsAt }) => toTehranTime(startsAt).date);
  return dates.map((date) => ({
    date,
    ...closureOn(date),
    interviews: interviews.filter((_, index) => starts[index] === date),
  }));
}
