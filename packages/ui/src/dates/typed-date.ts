import { formatJalaliDate, type IsoDate, parseJalaliDate, stripMarks } from '@jazb/core';
import { toLocale } from '@jazb/core/i18n';
import { type Checked, Problem } from '@jazb/core/validation';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { DateBounds } from './calendar-math';

export const notADate: Problem = new Problem(msg`Enter a Jalali date that exists, like 1404/06/21`);

function pastBound(bound: IsoDate, message: (date: string) => MessageDescriptor): Problem {
  return new Problem((i18n) => i18n._(message(formatJalaliDate(bound, toLocale(i18n.locale)))));
}

export function readDate(text: string, { min, max }: DateBounds): Checked<IsoDate | null> {
  if (!stripMarks(text)) return null;
  const typed = parseJalaliDate(text);
  if (!typed) return notADate;
  if (min && typed < min) return pastBound(min, (date) => msg`The date may not be before ${date}`);
  if (max && typed > max) return pastBound(max, (date) => msg`The date may not be after ${date}`);
  return typed;
}
