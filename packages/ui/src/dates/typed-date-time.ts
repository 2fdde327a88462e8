import {
  formatDateTime,
  formatJalaliDate,
  fromTehranTime,
  isIsoDate,
  localiseDigits,
  parseTime,
  stripMarks,
  toTehranTime,
} from '@jazb/core';
import { type Locale, toLocale } from '@jazb/core/i18n';
import { type Checked, Problem } from '@jazb/core/validation';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { DateBounds } from './calendar-math';
import { notADate, readDate } from './typed-date';

export interface TypedDateTime {
  date: string;
  time: string;
}

/** Each is an ISO instant, or a date that stands for the whole of its Tehran day. */
export interface InstantBounds {
  min?: string;
  max?: string;
}

const notATime = new Problem(msg`Enter the time on a 24-hour clock, like 14:30`);

export function daysOf({ min, max }: InstantBounds): DateBounds {
  const [first, last] = [min, max].map((bound) =>
    !bound || isIsoDate(bound) ? bound : toTehranTime(bound).date,
  );
  return { min: first, max: last };
}

function pastBound(bound: string, message: (time: string) => MessageDescriptor): Problem {
  return new Problem((i18n) => i18n._(message(formatDateTime(bound, toLocale(i18n.locale)))));
}

export function writeDateTime(instant: string | null, locale: Locale): TypedDateTime {
  if (!instant) return { date: '', time: '' };
  const { date, time } = toTehranTime(instant);
  return { date: formatJalaliDate(date, locale), time: localiseDigits(time, locale) };
}

export function readDateTime(
  typed: TypedDateTime,
  { min, max }: InstantBounds,
): Checked<string | null> {
  const date = readDate(typed.date, daysOf({ min, max }));
  if (date instanceof Problem) return date;
  if (!date) return stripMarks(typed.time) ? notADate(daysOf({ min, max })) : null;
  const clock = parseTime(typed.time);
  if (!clock) return notATime;
  const instant = fromTehranTime({ date, time: clock });
  if (min && !isIsoDate(min) && instant < new Date(min))
    return pastBound(min, (time) => msg`The time may not be before ${time}`);
  if (max && !isIsoDate(max) && instant > new Date(max))
    return pastBound(max, (time) => msg`The time may not be after ${time}`);
  return instant.toISOString();
}
