import { msg } from '@lingui/core/macro';
import { addDays, type IsoDate, toJalali, weekdayOf } from '../persian/jalali';
import type { Option } from './options';

export const interviewStatuses = [
  { id: 'scheduled', text: msg({ message: 'Scheduled', context: 'interview' }) },
  { id: 'held', text: msg`Held` },
  { id: 'noShow', text: msg`Did not come` },
  { id: 'cancelled', text: msg`Cancelled` },
] as const satisfies readonly Option<string>[];
export type InterviewStatus = (typeof interviewStatuses)[number]['id'];

export const interviewLimits = {
  interviewers: 10,
  minutes: { min: 10, max: 480 },
  /** Of one calendar request, and of one scheduling link's offer. */
  days: 62,
  /** How soon a candidate may pick a slot. */
  noticeHours: 3,
  /** Each one costs the company a message. */
  picksPerLink: 6,
} as const;

export interface HolidayDates {
  /** Its first day. */
  date: IsoDate;
  days: number;
  /** It returns on the same Jalali day every year. */
  isYearly: boolean;
}

export function isFriday(date: IsoDate): boolean {
  return weekdayOf(date) === 6;
}

function isAnniversary(date: IsoDate, of: IsoDate): boolean {
  const [one, other] = [toJalali(date), toJalali(of)];
  return one.month === other.month && one.day === other.day;
}

export function holidayOn<Holiday extends HolidayDates>(
  holidays: readonly Holiday[],
  day: IsoDate,
): Holiday | undefined {
  return holidays.find(({ date, days, isYearly }) =>
    Array.from({ length: days }, (_, offset) => addDays(day, -offset)).some((start) =>
      isYearly ? isAnniversary(start, date) : start === date,
    ),
  );
}
