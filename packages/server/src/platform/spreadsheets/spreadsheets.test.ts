import { buffer } from 'node:stream/consumers';
import { translators } from '@jazb/core/i18n';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rowsIn, sheetXmlIn, windows1256, xlsxOf, zipOf } from '../../testing/workbooks';
import { openWorkbook } from './open-workbook';
import { writeXlsx } from './write-xlsx';

const table = [
  ['نام', 'موبایل', 'مهارت'],
  ['علی کریمی', '09121234567', 'اکسل, SQL; "ورد"'],
  ['ژاله یگانه', '09351234567', 'خط یک\nخط دو'],
];
const quoted = (cell) => (/[",;\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
const csv = (separator = ',', end = '\r\n') =>
  table.map((cells) => cells.map(quoted).join(separator)).join(end);
const cellsIn = async (bytes) => (await rowsIn(Buffer.from(bytes))).map(({ cells }) => cells);
const refusalOf = (bytes) =>
  rowsIn(Buffer.from(bytes)).catch(({ reason }) => reason.describe(translators.en));

describe('reading', () => {
  test.each(
    Object.entries({
      'UTF-8': csv(),
      'a byte-order mark': `\ufeff${csv()}`,
      'Windows-1256': windows1256(csv()),
      'UTF-16': Buffer.from(`\ufeff${csv('\t')}`, 'utf16le'),
      'UTF-16 with no mark': Buffer.from(csv(), 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\ufeff${csv()}`, 'utf16le').swap16(),
      semicolons: csv(';'),
      'a space after each comma': csv(', '),
      'a sep= line': `sep=|\r\n${csv('|')}`,
      'old Mac line ends': csv(',', '\r'),
      'empty rows and a last empty column': csv(',', ',\n\n,,,\n \n'),
      'guarded zeros': csv().replace('09121234567', '="09121234567"'),
    }),
  )('a CSV file with %s', async (_, bytes) => {
    expect(await cellsIn(bytes)).toEqual(table);
  });

  test('a Western file keeps its accents', async () => {
    expect(await cellsIn(Buffer.from('Jörg,Núñez', 'latin1'))).toEqual([['Jörg', 'Núñez']]);
  });

  test("rows are numbered as in Excel's margin", async () => {
    const rows = await rowsIn(Buffer.from('sep=;\nTitle\n\na;"b\nc"\n;\nd;e'));
    expect(rows.map(({ number }) => number)).toEqual([1, 3, 5]);
  });

  test('XLSX cells of every type, on visible sheets only', async () => {
    const cells = [
      'متن_x000D_',
      '',
      9121234567,
      0.1 + 0.2,
      { serial: 35319.5 },
      {
        xml: '<c t="inlineStr"><is><r><t>دو </t></r><r><t>تکه</t></r><rPh><t>x</t></rPh></is></c>',
      },
      { xml: '<x:c t="str"><x:f>A1</x:f><x:v>حاصل</x:v></x:c>' },
    ];
    const bytes = await xlsxOf({ پنهان: [['x']], فهرست: [[], cells] }, { hidden: ['پنهان'] });
    expect((await openWorkbook(bytes)).map(({ name }) => name)).toEqual(['فهرست']);
    expect(await rowsIn(bytes)).toEqual([
      { number: 2, cells: ['متن', '', '9121234567', '0.3', '1996-09-11', 'دو تکه', 'حاصل'] },
    ]);
    const fromMac = await xlsxOf({ a: [[{ serial: 33857 }]] }, { date1904: true });
    expect(await cellsIn(fromMac)).toEqual([['1996-09-11']]);
  });

  test('a file that cannot be read is refused with its cause', async () => {
    const compound = (stream) =>
      Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);
    const withSheet = (xml) => xlsxOf({ a: [] }, { parts: { 'xl/worksheets/sheet0.xml': xml } });
    const longText = { 'xl/sharedStrings.xml': `<sst><si><t>${'a'.repeat(30_000)}</t></si></sst>` };
    const repeats = Array(25).fill({ xml: '<c t="s"><v>0</v></c>' });
    const cases = [
      ['', /empty/],
      [compound('Workbook'), /old format.*Save As/],
      [compound('EncryptedPackage'), /password/],
      ['<html><table></table></html>', /not an XLSX or CSV/],
      ['%PDF-1.7', /not an XLSX or CSV/],
      [await zipOf({ 'content.xml': '<a/>' }), /not an XLSX or CSV/],
      [(await xlsxOf({ a: table })).subarray(0, 500), /damaged/],
      [await withSheet('<worksheet><sheetData><row>'), /damaged/],
      [await withSheet('<a>'.repeat(100) + '</a>'.repeat(100)), /damaged/],
      [await withSheet(`<a>${'<row/>'.repeat(1_000_000)}</a>`), /too much/],
      [await xlsxOf({ a: Array(100).fill(repeats) }, { parts: longText }), /too much/],
      [await withSheet('<row><c r="XFD1"><v>1</v></c></row>'), /at most 200 columns/],
      [`a,b\n${','.repeat(2_000_000)}`, /too much/],
      ['a,b\n\nc,"d\ne,f', /in row 3 is not closed/],
    ];
    for (const [bytes, message] of cases) expect(await refusalOf(bytes)).toMatch(message);
  });
});

describe('writing', () => {
  const write = (rows, locale = 'fa') =>
    buffer(writeXlsx({ name: 'فهرست: <۱>', locale, columns: [{ heading: 'نام' }], rows }));

  test('text stays text, and a Persian sheet runs right to left', async () => {
    const cells = ['=1+1', '@SUM(A1)', '0012345679', '</t>&_x0041_', 12.5];
    const bytes = await write([cells]);
    expect((await cellsIn(bytes))[1]).toEqual(cells.map(String));
    const xml = await sheetXmlIn(bytes);
    expect(xml).toContain('rightToLeft="1"');
    expect(xml.match(/t="inlineStr"/g)).toHaveLength(5);
    expect(await sheetXmlIn(await write([], 'en'))).toContain('rightToLeft="0"');
  });

  test('any text makes a file that opens, with each cell in its column', async () => {
    const rows = fc.sample(
      fc.array(fc.string({ unit: 'binary' }), { maxLength: 40, size: 'max' }),
      {
        seed: 1,
        numRuns: 200,
      },
    );
    const read = await cellsIn(await write(rows.map((cells) => [...cells, 'end'])));
    expect(read.slice(1).map((cells) => cells.indexOf('end'))).toEqual(
      rows.map(({ length }) => length),
    );
  });

  test('a failure among the rows fails the download', async () => {
    async function* rows() {
      yield ['یک'];
      throw new Error('gone');
    }
    await expect(write(rows())).rejects.toThrow('gone');
  });
});
