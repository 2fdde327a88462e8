import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Readable } from 'node:stream';
import { deflateSync } from 'node:zlib';
import { create } from 'fontkit';
import { expect, test } from 'vitest';
import { madeDocx, madePdf, pageOf, paragraph, stream } from '../../testing/made-files';
import { readResume } from './read-resume';
import { createReader } from './reader-process';
import { readingLimits } from './reading';

const read = (bytes) => readResume(Readable.from([Buffer.from(bytes)]));
const sound = madePdf([pageOf('Sara Karimi', '0912 000 1122', 'sara.karimi@example.com')]);

test("a font's own table of letters overrules a wrong one in the file, as Word writes", async () => {
  const bytes = readFileSync(
    createRequire(import.meta.url).resolve('vazirmatn/fonts/ttf/Vazirmatn-Regular.ttf'),
  );
  const font = create(bytes);
  const glyphs = [...'ﻣﺪﯾﺮﯾﺖ']
    .reverse()
    .map((shape) => font.glyphForCodePoint(shape.charCodeAt(0)));
  const hex = (number) => number.toString(16).padStart(4, '0');
  const wrong = [...'هذیزیت']
    .reverse()
    .map((letter, at) => `<${hex(glyphs[at].id)}> <${hex(letter.charCodeAt(0))}>`);
  const word = `<${glyphs.map(({ id }) => hex(id)).join('')}> '`;
  const pdf = madePdf(
    [stream(`BT /F 12 Tf 400 780 Td 20 TL ${word.repeat(5)} ET`)],
    [
      '<< /Type /Font /Subtype /Type0 /BaseFont /V /Encoding /Identity-H /DescendantFonts [4 0 R] /ToUnicode 7 0 R >>',
      '<< /Type /Font /Subtype /CIDFontType2 /BaseFont /V /CIDToGIDMap /Identity /DW 500 /FontDescriptor 5 0 R >>',
      '<< /Type /FontDescriptor /FontName /V /Flags 4 /FontFile2 6 0 R >>',
      stream(bytes),
      stream(
        `1 begincodespacerange <0000> <ffff> endcodespacerange 6 beginbfchar ${wrong.join(' ')} endbfchar`,
      ),
    ],
  );
  expect((await read(pdf)).text.split('\n')).toEqual(Array(5).fill('مدیریت'));
});

test('only the first thirty pages are read', async () => {
  const pages = Array.from({ length: 35 }, (_, index) => pageOf(`Chapter ${index + 1}`));
  expect((await read(madePdf(pages))).text.split('\n').at(-1)).toBe('Chapter 30');
});

test('a text box is read once, and deleted text and field codes not at all', async () => {
  const box = `<w:txbxContent>${paragraph('موبایل: ۰۹۱۲۰۰۰۱۱۲۲')}</w:txbxContent>`;
  const reading = await read(
    madeDocx(
      `<w:p><w:r><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></w:r></w:p>
       <w:p><w:r><w:delText>09350000000</w:delText><w:instrText>PAGE</w:instrText></w:r></w:p>
       ${paragraph('نام و نام خانوادگی: سارا کریمی')}`,
    ),
  );
  expect(reading.text).toBe('موبایل: ۰۹۱۲۰۰۰۱۱۲۲\nنام و نام خانوادگی: سارا کریمی');
  expect(reading).toMatchObject({ firstName: 'سارا', lastName: 'کریمی', mobile: '09120001122' });
});

test('text is cut at its limit, and holds nothing that a database refuses', async () => {
  const { text } = await read(madeDocx(paragraph(`x${'😀a '.repeat(60_000)}`)));
  expect(text.length).toBeGreaterThanOrEqual(readingLimits.characters - 1);
  expect(text.length).toBeLessThanOrEqual(readingLimits.characters);
  expect(text.isWellFormed()).toBe(true);
  const span = '/Span << /ActualText <FEFF00410000D800> >> BDC (x) Tj EMC';
  const odd = await read(madePdf([stream(`BT /F 9 Tf 9 9 Td (${'b'.repeat(30)}) Tj ${span} ET`)]));
  expect(odd.text).toBe(`${'b'.repeat(30)}A`);
});

test.each([
  ['an empty file', '', 'corrupt'],
  ['text under another name', 'not a resume at all', 'corrupt'],
  ['a DOCX cut short', madeDocx(paragraph('سلام')).subarray(0, 60), 'corrupt'],
  ['a DOCX that unpacks to too much', madeDocx(' '.repeat(41 * 2 ** 20)), 'corrupt'],
  ['a picture', 'GIF89a\x01\0\x01\0', 'no-text'],
  ["a scan with only the scanner's name", madePdf([pageOf('Scanned by Scanner')]), 'no-text'],
])('%s is a status', async (_, bytes, status) => {
  expect(await read(bytes)).toMatchObject({ status, text: '', mobile: null, records: {} });
});

test('a file that takes too much memory or time is given up, and the next is read', async () => {
  const spaces = stream(
    deflateSync(Buffer.alloc(200 * 2 ** 20, ' '), { level: 1 }),
    '/Filter /FlateDecode',
  );
  // Given room, it would be read to its end and found to have no text.
  const small = createReader({ milliseconds: 50_000, memoryBytes: 200 * 2 ** 20 });
  expect((await small.read(madePdf([spaces]))).status).toBe('corrupt');
  expect((await small.read(sound)).firstName).toBe('Sara');

  const hurried = createReader({ ...readingLimits, milliseconds: 1 });
  expect((await hurried.read(sound)).status).toBe('corrupt');
});

test('callers who ask at once each get their own answer, and a failed stream holds up nobody', async () => {
  const mobiles = Array.from({ length: 8 }, (_, index) => `0912000112${index}`);
  const readings = mobiles.map((mobile) =>
    read(madePdf([pageOf('Sara Karimi', mobile, 'Accountant')])),
  );
  const failed = readResume(new Readable({ read() {} }).destroy(new Error('The disk is gone.')));
  await expect(failed).rejects.toThrow('The disk is gone.');
  expect((await Promise.all(readings)).map(({ mobile }) => mobile)).toEqual(mobiles);
  expect((await read(sound)).status).toBe('parsed');
});
