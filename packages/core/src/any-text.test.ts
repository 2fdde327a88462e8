// What every parser of typed text does with text that nobody meant.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { queryOf, readSearchQuery, readSeoPath, slugOf } from './contract/board-address';
import * as core from './index';
import { parseEmail, parseUrl } from './validation';

const holds = (property) => fc.assert(property, { seed: 1405, numRuns: 1000 });
const unstorable = /[\0\p{Cs}]/u;

const splinter = fc.oneof(
  fc.constantFrom(...'\0\u200c\u202e\n "-+*\\([.:/@۰٩9ﷺ', '\ud800', '\udc00', ''),
  fc.string({ unit: 'binary', maxLength: 2 }),
);

/** Random text is refused at its first letter, so this is a sound one with a few slips. */
const near = (sound) =>
  fc
    .array(fc.tuple(fc.nat(sound.length), fc.nat(1), splinter), { maxLength: 3 })
    .map((slips) =>
      slips.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), sound),
    );

test.each([
  ['parseMobile', '+98 912 000 4173'],
  ['parsePhone', '(021) 8800-0000'],
  ['parseNationalCode', '001-234567-9'],
  ['parseCompanyId', '14097318654'],
  ['parseAmount', '۱۲٬۵۰۰٬۰۰۰'],
  ['parseTime', '9:30'],
  ['parseEmail', 'Negar@example.com'],
  ['parseUrl', 'example.com/فرصت?a=1'],
])('%s gives null, or a storable value that it leaves as it is', (name, sound) => {
  const parse = { ...core, parseEmail, parseUrl }[name];
  expect(parse(sound)).not.toBeNull();
  holds(
    fc.property(near(sound), (text) => {
      const value = parse(text);
      if (value === null) return;
      expect(String(value)).not.toMatch(unstorable);
      expect(parse(String(value))).toBe(value);
    }),
  );
});

test('parseJalaliDate gives null, or a day that exists', () => {
  holds(
    fc.property(fc.oneof(near('1403/12/30'), near('۲۱ شهریور ۱۳۷۵')), (text) => {
      const date = core.parseJalaliDate(text);
      if (date !== null) expect(new Date(date).toISOString()).toBe(`${date}T00:00:00.000Z`);
    }),
  );
});

test('any query makes patterns that compile and can be stored', () => {
  holds(
    fc.property(near('c++ "برنامه نویس" -c# -"node.js"'), (query) => {
      for (const pattern of core.parseSearch(query).map(core.searchPattern)) {
        expect(new RegExp(pattern, 'u').source && pattern).not.toMatch(unstorable);
      }
    }),
  );
});

test("a board's address gives only known terms, and a search that reads back", () => {
  const terms = {
    categories: [{ id: 1, slug: 'فروش' }],
    cooperationTypes: [{ id: 2, slug: 'پاره-وقت' }],
    provinces: [{ id: 3, slug: 'تهران' }],
    cities: [],
  };
  const known = { categoryId: 1, cooperationTypeId: 2, provinceId: 3 };
  holds(
    fc.property(
      near('استخدام-فروش-پاره-وقت-در-تهران'),
      near('q=حسابدار&cityId=12&minSalary=5'),
      (path, query) => {
        const found = Object.entries(readSeoPath(path, terms) ?? {}).filter(([, id]) => id);
        expect(known).toMatchObject(Object.fromEntries(found));
        expect(slugOf(path)).not.toMatch(unstorable);
        const search = readSearchQuery(new URLSearchParams(query));
        expect(search.q ?? '').not.toMatch(unstorable);
        expect(readSearchQuery(queryOf(search))).toEqual(search);
      },
    ),
  );
});
