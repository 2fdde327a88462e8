import {
  endOfTehranDay,
  formatDateWithWeekday,
  fromTehranTime,
  type IsoDate,
  localiseDigits,
  toTehranTime,
} from '@jazb/core';
import { toLocale } from '@jazb/core/i18n';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';

export interface Period {
  startsAt: Date;
  endsAt: Date;
}

export const minuteMs = 60_000;
export const hourMs = 60 * minuteMs;
export const dayMs = 24 * hourMs;

export function endOf(startsAt: Date, minutes: number): Date {
  return new Date(startsAt.getTime() + minutes * minuteMs);
}

export function periodOfDays(firstDay: IsoDate, lastDay: IsoDate): Period {
  return {
    startsAt: fromTehranTime({ date: firstDay, time: '00:00' }),
    endsAt: endOfTehranDay(lastDay),
  };
}

export function timeInWords(instant: Date, i18n: I18n): string {
  const locale = toLocale(i18n.locale);
  const clock = toTehranTime(instant);
  const [day, time] = [
    formatDateWithWeekday(clock.date, locale),
    localiseDigits(clock.time, locale),
  ];
  return i18n._(msg`${day} at ${time}`);
}
