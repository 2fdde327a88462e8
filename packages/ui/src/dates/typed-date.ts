import {
  cleanTyped,
  formatJalaliDate,
  type IsoDate,
  parseJalaliDate,
  stripMarks,
  tehranToday,
} from '@jazb/core';
import { toLocale } from '@jazb/core/i18n';
import { type Checked, Problem } from '@jazb/core/validation';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { DateBounds } from './calendar-math';

function naming(day: IsoDate, message: (date: string) => MessageDescriptor): Problem {
  return new Problem((i18n) => i18n._(message(formatJalaliDate(day, toLocale(i18n.locale)))));
}

/** Today, or the nearest day to it that the bounds allow. */
export function exampleDate({ min, max }: DateBounds): IsoDate {
  const today = tehranToday();
  if (min && today < min) return min;
  return max && today > max ? max : today;
}

export function notADate(bounds: DateBounds): Problem {
  return naming(exampleDate(bounds), (date) => msg`Enter a Jalali date that exists, like ${date}`);
}

/** A year of four digits shows which end is which, so the day may come first. */
export function parseEitherOrder(text: string): IsoDate | null {
  const dayFirst = /^(\d\d?)\s*[/.\s-]\s*(\d\d?)\s*[/.\s-]\s*(\d{4})$/;
  return parseJalaliDate(cleanTyped(text).replace(dayFirst, '$3/$2/$1'));
}

export function readDate(text: string, { min, max }: DateBounds): Checked<IsoDate | null> {
  if (!stripMarks(text)) return null;
  const typed = parseEitherOrder(text);
  if (!typed) return notADate({ min, max });
  if (min && typed < min) return naming(min, (date) => msg`The date may not be before ${date}`);
  if (max && typed > max) return naming(max, (date) => msg`The date may not be after ${date}`);
  return typed;
}
