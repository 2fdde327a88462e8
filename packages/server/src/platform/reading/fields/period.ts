import { toLatinDigits } from '@jazb/core';

export interface Period {
  /** Jalali, in order. */
  years: number[];
  isOngoing: boolean;
}

const persianMonths =
  'فروردین|اردیبهشت|خرداد|تیر|مرداد|شهریور|مهر|آبان|آذر|دی|بهمن|اسفند|بهار|تابستان|پاییز|زمستان';
const englishMonths =
  'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?';
const day = String.raw`\p{Nd}{1,2}`;
const year = String.raw`(?:[1۱١][34۳۴٣٤]|19|20|۱۹|۲۰)\p{Nd}{2}`;
const date = String.raw`(?:(?:${persianMonths}|${englishMonths})(?: ماه)?\.? |(?:${day}[/.]){1,2})?(?:سال )?${year}(?:[/.]${day}){0,2}`;
const now =
  'تا ?کنون|هم[ \u200c]?اکنون|اکنون|الان|حالا|امروز|حال حاضر|ادامه دارد|در حال تحصیل|present|now|current|ongoing';
const period = new RegExp(
  String.raw`(?<![\p{L}\p{Nd}])(?:از |from |since |(?:${now}) ?[–—-] ?)?${date}(?:[ \t]?(?:[–—-]|تا|الی|لغایت|to)?[ \t]?(?:${date}|${now}))?(?![\p{L}\p{Nd}])`,
  'iu',
);

function jalaliYearOf(written: string): number {
  const value = Number(/\d{4}/.exec(written)?.[0]);
  if (value < 1500) return value;
  // The Jalali year turns in March.
  return value - (/jan|feb|^0?[12][/.]\d{4}/i.test(written) ? 622 : 621);
}

/** Takes the dates out of a line, and leaves a break where they were. */
export function takePeriod(text: string): { period: Period | null; rest: string } {
  const match = period.exec(text)?.[0];
  if (!match) return { period: null, rest: text };
  const dates = toLatinDigits(match).match(new RegExp(date, 'giu')) ?? [];
  return {
    period: {
      years: dates.map(jalaliYearOf).sort((a, b) => a - b),
      isOngoing: new RegExp(`${now}|since`, 'i').test(match),
    },
    rest: text.replace(match, '\t').replace(/\( ?\t ?\)/, '\t'),
  };
}
