import { translators } from '@jazb/core/i18n';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readAdAddress } from './modules/job-boards/ads/ad-address';
import { parseNumber, readSalary } from './modules/spreadsheets/columns/amounts';
import { readCity } from './modules/spreadsheets/columns/cities';
import { readDate } from './modules/spreadsheets/columns/dates';
import { readMobile } from './modules/spreadsheets/columns/identifiers';
import { readDocx } from './platform/reading/docx/read-docx';
import { findFields } from './platform/reading/fields/find-fields';
import { tidy } from './platform/reading/line';
import { inReadingOrder } from './platform/reading/pdf/columns';
import { logicalText } from './platform/reading/pdf/logical-order';
import { rowsOf } from './platform/reading/pdf/rows';
import { Refusal } from './platform/refusal';
import { openWorkbook } from './platform/spreadsheets/open-workbook';
import { damage, damageBytes, damagePart, unstorableIn } from './testing/damage';
import { newCompany } from './testing/factories';
import { adUrl, compose, deliver, newAccount } from './testing/job-boards';
import { madeDocx, paragraph } from './testing/made-files';
import { logLines } from './testing/server';
import { rowsIn, xlsxOf } from './testing/workbooks';

const holds = (property, numRuns = 300) => fc.assert(property, { seed: 1405, numRuns });

const resume = [
  'نام و نام خانوادگی: نگار فرهمندی',
  'موبایل: ۰۹۱۲ ۰۰۰ ۴۱۷۳ | negar@example.com',
  'تحصیلات',
  'کارشناسی حسابداری، دانشگاه تهران ۱۳۹۴ - ۱۳۹۸',
  'سوابق کاری',
  'حسابدار - شرکت آبان (۱۳۹۸ تا اکنون)',
  'مهارت‌ها',
  'Excel, SQL، سپیدار',
];

async function expectReadOrRefused(bytes) {
  const read = async () => ((await openWorkbook(bytes)).length > 0 ? rowsIn(bytes) : []);
  const rows = await read().catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    expect(error.byField.file.describe(translators.en)).toBeTruthy();
    return [];
  });
  expect(unstorableIn(rows)).toEqual([]);
  expect(rows.filter(({ number }) => !(Number.isInteger(number) && number > 0))).toEqual([]);
}

test('a damaged CSV or XLSX file is read as storable text, or refused with a reason', async () => {
  const csv = 'نام,موبایل\r\n"علی ""ک""",="09121234567"\r\nژاله,"یک\nدو"';
  const xlsx = await xlsxOf({
    one: [
      ['نام', 'تولد'],
      ['علی', { serial: 36_000 }, 912],
    ],
  });
  const part = fc.constantFrom(...Object.keys(unzipSync(xlsx)));
  await holds(
    fc.asyncProperty(
      damage,
      part,
      fc.constantFrom('utf8', 'utf16le'),
      async (harm, name, encoding) => {
        await expectReadOrRefused(Buffer.from(harm(csv), encoding));
        await expectReadOrRefused(damagePart(xlsx, name, harm));
        await expectReadOrRefused(damageBytes(xlsx, harm));
      },
    ),
  );
});

test('a damaged cell is a value that can be stored, or a problem', () => {
  const cells = [
    '۱۲٫۵ میلیون تومان',
    '9.121234567E9',
    '1375/06/21',
    '21 شهریور 75',
    '36000',
    'تهران',
    adUrl('a1'),
  ];
  holds(
    fc.property(damage, fc.constantFrom(...cells), (harm, sound) => {
      const cell = harm(sound);
      const values = [
        readSalary(cell, null),
        readCity(cell),
        readDate(cell, null),
        readMobile(cell),
      ];
      expect(
        values.filter((value) => typeof value === 'number' && !Number.isSafeInteger(value)),
      ).toEqual([]);
      expect(unstorableIn([values, URL.canParse(cell) && readAdAddress(cell)])).toEqual([]);
      expect(parseNumber(cell)).not.toBeNaN();
    }),
    1000,
  );
});

test('a damaged DOCX gives storable lines and fields, or is found corrupt', () => {
  const docx = madeDocx(resume.map(paragraph).join(''));
  holds(
    fc.property(damage, (harm) => {
      let lines = [];
      try {
        lines = readDocx(damagePart(docx, 'word/document.xml', harm));
      } catch (error) {
        // The reader takes any error for a corrupt file, which would hide a slip of our own.
        expect(error).not.toBeInstanceOf(TypeError);
      }
      expect(unstorableIn([lines, findFields(lines)])).toEqual([]);
    }),
  );
});

test('fields are found in lines of any order, and a mobile is always a valid one', () => {
  holds(
    fc.property(damage, fc.shuffledSubarray(resume), (harm, some) => {
      const lines = harm(some.join('\n')).split('\n').map(tidy).filter(Boolean);
      const fields = findFields(lines.map((text) => ({ cells: [{ text, size: 11 }], page: 1 })));
      expect(unstorableIn(fields)).toEqual([]);
      if (fields.mobile) expect(fields.mobile).toMatch(/^09\d{9}$/);
    }),
  );
});

test("ordering a PDF's glyphs, wherever they lie, loses no letter and invents none", () => {
  const glyph = fc.record({
    text: fc.constantFrom(...'سمab12(.@', 'لا'),
    left: fc.integer({ min: -50, max: 600 }),
    width: fc.nat(30),
    y: fc.integer({ min: 0, max: 12 }).map((line) => line * 7),
    size: fc.constantFrom(1, 11, 11, 40),
  });
  const lettersOf = (text) => [...new Set(text.match(/[\p{L}\p{N}]/gu))].sort();
  holds(
    fc.property(fc.array(glyph, { maxLength: 80, size: 'max' }), fc.boolean(), (drawn, rtl) => {
      const glyphs = drawn.map((each, order) => ({
        ...each,
        right: each.left + each.width,
        angle: 0,
        order,
      }));
      const rows = rowsOf(glyphs);
      const ordered = inReadingOrder(rows).flat(2);
      expect(ordered).toHaveLength(rows.flat().length);
      const text = ordered.map(({ pieces }) => logicalText(pieces, rtl)).join('');
      expect(lettersOf(text)).toEqual(lettersOf(drawn.map((each) => each.text).join('')));
    }),
  );
});

test("a board's damaged mail is taken or passed over, and never trips the intake", async () => {
  const account = await newAccount(await newCompany());
  const logged = logLines.length;
  const html = `<table><tr><td>${resume.join('</td></tr><tr><td>')}</td></tr></table><a href="${adUrl('a1B2')}">آگهی</a>`;
  await holds(
    fc.asyncProperty(damage, async (harm) => {
      const fields = {
        subject: harm('رزومه جدید برای حسابدار'),
        html: harm(html),
        date: new Date(0),
        baseBoundary: 'b',
        messageId: '<a@b>',
      };
      await deliver(account, compose(fields));
      await deliver(account, damageBytes(await compose({ ...fields, html }), harm));
    }),
    40,
  );
  expect(logLines.slice(logged).filter((line) => line.includes('could not be taken'))).toEqual([]);
});
