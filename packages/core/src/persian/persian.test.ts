import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as core from '..';
import companyIds from './fixtures/company-id.json';
import dates from './fixtures/jalali.json';
import mobiles from './fixtures/mobile.json';
import nationalCodes from './fixtures/national-code.json';
import amounts from './fixtures/number.json';
import searches from './fixtures/search-fold.json';
import smsTexts from './fixtures/sms-segments.json';

fc.configureGlobal({ seed: 1405, numRuns: 300 });

describe.each([
  ['parseMobile', core.parseMobile, mobiles],
  ['parseNationalCode', core.parseNationalCode, nationalCodes],
  ['parseCompanyId', core.parseCompanyId, companyIds],
  ['parseJalaliDate', core.parseJalaliDate, dates],
  ['parseAmount', core.parseAmount, amounts],
  ['matchesSearch', ({ query, text }) => core.matchesSearch(query, text), searches],
  ['countSmsParts', core.countSmsParts, smsTexts],
])('%s', (_name, read, cases) => {
  test.each(cases)('$why', ({ input, expect: expected }) => {
    expect(read(input)).toBe(expected);
  });
});

const digitsOf = (length) => fc.stringMatching(new RegExp(`^\\d{${length}}$`));

/** The same text from another keyboard: each digit in any of three sets, amid stray marks. */
const retyped = (text) =>
  fc
    .tuple(
      fc.array(fc.constantFrom(0x30, 0x660, 0x6f0), {
        minLength: text.length,
        maxLength: text.length,
      }),
      fc.constantFrom('', ' ', '\u200f', '\u202a', '\ufeff\t'),
    )
    .map(
      ([zeros, mark]) =>
        mark + text.replace(/\d/g, (digit, at) => String.fromCharCode(zeros[at] + +digit)) + mark,
    );

describe('properties', () => {
  test('a mobile number is the same in every spelling', () => {
    const spelt = fc
      .tuple(digitsOf(9), fc.constantFrom('0', '', '+98', '0098', '98 ', '+98 (0) '))
      .chain(([rest, prefix]) => fc.tuple(fc.constant(`09${rest}`), retyped(`${prefix}9${rest}`)));
    fc.assert(fc.property(spelt, ([mobile, typed]) => core.parseMobile(typed) === mobile));
  });

  test('an identifier has exactly one right check digit', () => {
    const completions = (parse, start) => [...'0123456789'].filter((digit) => parse(start + digit));
    const varied = (length) => digitsOf(length).filter((digits) => new Set(digits).size > 1);
    fc.assert(
      fc.property(varied(9), (start) => completions(core.parseNationalCode, start).length === 1),
    );
    fc.assert(
      fc.property(varied(10), (start) => completions(core.parseCompanyId, start).length === 1),
    );
  });

  test('an amount reads back as it is shown', () => {
    const shown = fc.tuple(fc.maxSafeNat(), fc.constantFrom('fa', 'en'));
    fc.assert(
      fc.property(
        shown,
        ([amount, locale]) => core.parseAmount(core.formatNumber(amount, locale)) === amount,
      ),
    );
  });

  test('folding settles at once, and any text without an exclusion finds itself', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme' }), (text) => {
        expect(core.fold(core.fold(text))).toBe(core.fold(text));
        expect(core.matchesSearch(text.replaceAll('-', ' '), text)).toBe(true);
      }),
    );
  });

  test('a letter folds alone as it does among other words', () => {
    for (let code = 0; code < 0x700; code++) {
      const letter = String.fromCharCode(code);
      expect(core.fold(letter)).toBe(core.fold(` ${letter} `));
    }
  });

  test('a Tehran time leads back to its instant, through the years of daylight saving too', () => {
    const minutes = fc.integer({
      min: Date.UTC(2000, 0) / 60_000,
      max: Date.UTC(2040, 0) / 60_000,
    });
    fc.assert(
      fc.property(
        minutes,
        (minute) => +core.fromTehranTime(core.toTehranTime(minute * 60_000)) === minute * 60_000,
      ),
    );
  });
});

test('every day from 1300 to 1450 is worded as Intl words it, and reads back', () => {
  const intl = new Intl.DateTimeFormat('fa-u-ca-persian', {
    timeZone: 'UTC',
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    year: 'numeric',
  });
  const wrong = [];
  for (let date = '1921-03-21'; date < '2072-03-20'; date = core.addDays(date, 1)) {
    const { weekday, day, month, year } = Object.fromEntries(
      intl.formatToParts(new Date(date)).map(({ type, value }) => [type, value]),
    );
    // Both spellings of Thursday, with and without a half-space, are in use.
    const [ours, theirs] = [
      core.formatDateWithWeekday(date, 'fa'),
      `${weekday} ${day} ${month} ${year}`,
    ].map((text) => text.replaceAll('\u200c', ''));
    if (ours !== theirs || core.parseJalaliDate(core.formatJalaliDate(date, 'fa')) !== date)
      wrong.push([ours, theirs]);
  }
  expect(wrong.slice(0, 5)).toEqual([]);
}, 60_000);

test.each([
  ['c', 'C و Go', true],
  ['c', 'C++ و CSS', false],
  ['c#', 'C++', false],
  ['C++', 'مسلط به c++.', true],
  ['گل', 'سنگ لاله', false],
  ['محمد رضا', 'محمدرضا', true],
  ['.*', 'هر چه', true],
])('searching %s in %s gives %s', (query, text, expected) => {
  expect(core.matchesSearch(query, text)).toBe(expected);
});

test('times and money are shown for Tehran, with their units', () => {
  expect(core.formatDateTime('2025-03-20T20:45:00Z', 'fa')).toBe('۱ فروردین ۱۴۰۴، ۰۰:۱۵');
  expect(core.formatDateTime('2025-03-20T20:45:00Z', 'en')).toBe('1 Farvardin 1404, 00:15');
  expect(core.formatRelativeTime('2025-03-18T21:00:00Z', 'fa', '2025-03-22T08:00:00Z')).toBe(
    '۳ روز پیش',
  );
  expect(core.endOfTehranDay('2025-03-20').toISOString()).toBe('2025-03-20T20:30:00.000Z');
  // Clocks went from 00:00 straight to 01:00 that night.
  expect(core.endOfTehranDay('2021-03-21').toISOString()).toBe('2021-03-21T20:30:00.000Z');
  expect(['۹۳۰', '9', '23:59', '24:00'].map(core.parseTime)).toEqual([
    '09:30',
    '09:00',
    '23:59',
    null,
  ]);
  expect([core.formatTomans(3_000_000, 'fa'), core.formatRials(1500, 'en')]).toEqual([
    '۳۰۰٬۰۰۰ تومان',
    '1,500 rials',
  ]);
});
