import { cleanTyped } from './digits';
import { addDays, type IsoDate, twoDigits } from './jalali';

export type Instant = Date | string | number;

/** What a calendar and a 24-hour clock in Tehran show. */
export interface TehranTime {
  date: IsoDate;
  /** `HH:mm` */
  time: string;
}

const dayInMs = 86_400_000;
let tehranClock: Intl.DateTimeFormat | undefined;

export function toTehranTime(instant: Instant): TehranTime {
  tehranClock ??= new Intl.DateTimeFormat('en', {
    timeZone: 'Asia/Tehran',
    hourCycle: 'h23',
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
    hour: '2-digit',
    minute: '2-digit',
  });
  const { year, month, day, hour, minute } = Object.fromEntries(
    tehranClock.formatToParts(new Date(instant)).map(({ type, value }) => [type, value]),
  );
  return { date: `${year}-${month}-${day}`, time: `${hour}:${minute}` };
}

function asIfUtc({ date, time }: TehranTime): number {
  return Date.parse(`${date}T${time}:00Z`);
}

/** A time that daylight saving skipped or repeated (until 1401) resolves to the later instant. */
export function fromTehranTime(wallClock: TehranTime): Date {
  const wanted = asIfUtc(wallClock);
  const withOffsetAt = (instant: number): number =>
    wanted - (asIfUtc(toTehranTime(instant)) - instant);
  const byLaterOffset = withOffsetAt(wanted + dayInMs);
  const fits = asIfUtc(toTehranTime(byLaterOffset)) === wanted;
  return new Date(fits ? byLaterOffset : withOffsetAt(wanted - dayInMs));
}

export function tehranToday(): IsoDate {
  return toTehranTime(Date.now()).date;
}

/** The first instant after the day: a deadline is met by anything earlier. */
export function endOfTehranDay(date: IsoDate): Date {
  return fromTehranTime({ date: addDays(date, 1), time: '00:00' });
}

/** Reads `9`, `930`, `9:30` or `۰۹:۳۰` as `HH:mm`. */
export function parseTime(text: string): string | null {
  const match = /^(\d\d?)(?:\s*[:.]?\s*(\d\d))?$/.exec(cleanTyped(text));
  if (!match) return null;
  const [hour, minute] = [Number(match[1]), Number(match[2] ?? 0)];
  return hour < 24 && minute < 60 ? `${twoDigits(hour)}:${twoDigits(minute)}` : null;
}
