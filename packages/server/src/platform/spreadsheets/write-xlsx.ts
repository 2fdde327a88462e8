import { PassThrough, Readable } from 'node:stream';
import { directionOf, type Locale } from '@jazb/core/i18n';
import { ZipFile } from 'yazl';
import type { FileReply } from '../http/route';
import { excelLimits } from './workbook';
import {
  mainNamespace,
  sheetPath,
  skeletonOf,
  styles,
  xlsxType,
  xmlDeclaration,
} from './xlsx-skeleton';

/** Text is always written as text: it keeps its leading zeros, and is never a formula. */
export type Cell = string | number | null;

export interface SheetToWrite {
  name: string;
  /** A Persian sheet runs right to left. */
  locale: Locale;
  /** `width` is in characters. */
  columns: { heading: string; width?: number }[];
  /** Asked for only as fast as the file is read. */
  rows: AsyncIterable<Cell[]> | Iterable<Cell[]>;
}

const pieceLength = 32_768;

function escaped(text: string): string {
  return text
    .replace(/[^\P{Cc}\t\n]|\p{Cs}|[\ufffe\uffff]/gu, '')
    .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function columnName(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnName(Math.floor(index / 26) - 1) + letter;
}

function rowXml(cells: Cell[], number: number, textStyle: number): string {
  const xml = cells.map((cell, index) => {
    if (cell === null || cell === '') return '';
    const place = `r="${columnName(index)}${number}"`;
    if (typeof cell === 'number') {
      const style = Number.isInteger(cell) ? styles.wholeNumber : styles.number;
      return Number.isFinite(cell) ? `<c ${place} s="${style}"><v>${cell}</v></c>` : '';
    }
    const text = escaped(cell.slice(0, excelLimits.cellLength));
    return `<c ${place} s="${textStyle}" t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
  });
  return `<row r="${number}">${xml.join('')}</row>`;
}

async function* sheetXml({ locale, columns, rows }: SheetToWrite): AsyncIterable<string> {
  const widths = columns.map(
    ({ width = 18 }, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="${width}" style="${styles.text}" customWidth="1"/>`,
  );
  const headings = columns.map(({ heading }) => heading);
  let piece = `${xmlDeclaration}<worksheet xmlns="${mainNamespace}">
<sheetViews><sheetView rightToLeft="${Number(directionOf(locale) === 'rtl')}" workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<cols>${widths.join('')}</cols><sheetData>${rowXml(headings, 1, styles.heading)}`;
  let number = 1;
  for await (const cells of rows) {
    piece += rowXml(cells, ++number, styles.text);
    if (piece.length < pieceLength) continue;
    yield piece;
    piece = '';
  }
  const range = `A1:${columnName(columns.length - 1)}${number}`;
  // Without the last element, Excel flags every mobile number as "stored as text".
  yield `${piece}</sheetData><autoFilter ref="${range}"/><ignoredErrors><ignoredError sqref="${range}" numberStoredAsText="1"/></ignoredErrors></worksheet>`;
}

/** The sheets' names must differ. If `rows` throws, the stream fails, so half a file never passes for whole. */
export function writeXlsx(...sheets: SheetToWrite[]): Readable {
  const zip = new ZipFile();
  // Excel refuses a sheet name that is longer, or has one of these characters.
  const names = sheets.map(({ name }) => escaped(name.replace(/[\\/?*:[\]']/g, ' ').slice(0, 31)));
  for (const [path, xml] of Object.entries(skeletonOf(names))) {
    zip.addBuffer(Buffer.from(xmlDeclaration + xml), path);
  }
  const output = zip.outputStream.pipe(new PassThrough());
  const sources = sheets.map((sheet, index) => {
    const source = Readable.from(sheetXml(sheet), { objectMode: false });
    zip.addReadStream(source, `xl/${sheetPath(index)}`);
    return source.on('error', (error) => output.destroy(error));
  });
  zip.end();
  return output.on('close', () => {
    for (const source of sources) source.destroy();
  });
}

/** The answer of a route that downloads a sheet. `fileName` has no suffix. */
export function xlsxReply(fileName: string, ...sheets: SheetToWrite[]): FileReply {
  // A browser would save a half-space as an underscore.
  const name = `${fileName.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-').replaceAll('\u200c', ' ')}.xlsx`;
  return { content: writeXlsx(...sheets), name, type: xlsxType, isDownload: true };
}
