import { stripMarks } from '@jazb/core';
import { limits } from '@jazb/core/domain';
import { emptyFile } from '@jazb/core/validation';
import { openCsv } from './read-csv';
import { openXlsx } from './read-xlsx';
import {
  encrypted,
  oldExcel,
  otherFormat,
  tooManyColumns,
  tooMuchContent,
  unreadable,
} from './unreadable';
import { excelLimits, type Sheet, type SheetRow } from './workbook';

/** Many cells can refer to one long text, so a small file can hold far more than its size. */
const maxSheetCharacters = 60_000_000;
/** Rows of bare separators cost as much to read as full ones. */
const maxEmptyRows = 65_536;

function tidy(cell: string): string {
  if (cell === '') return cell;
  const text = cell.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\t\n]|\p{Cs}/gu, '');
  return stripMarks(text).normalize('NFC');
}

async function* filledRows(rows: AsyncIterable<SheetRow>): AsyncIterable<SheetRow> {
  let characters = 0;
  let emptyRows = 0;
  for await (const { number, cells: raw } of rows) {
    const cells = raw.map(tidy);
    while (cells.at(-1) === '') cells.pop();
    if (cells.length > limits.spreadsheetColumns) throw unreadable(tooManyColumns);
    characters += raw.reduce((sum, cell) => sum + cell.length, 0);
    if (cells.length === 0) emptyRows++;
    const isTooMuch = characters > maxSheetCharacters || emptyRows > maxEmptyRows;
    if (isTooMuch || number > excelLimits.rows) throw unreadable(tooMuchContent);
    if (cells.length > 0) yield { number, cells };
  }
}

function refuseCompoundFile(bytes: Buffer): never {
  const holds = (stream: string): boolean => bytes.includes(stream, 0, 'utf16le');
  if (holds('EncryptedPackage')) throw unreadable(encrypted);
  throw unreadable(holds('WordDocument') ? otherFormat : oldExcel);
}

/** The sheets of an XLSX or CSV file, told apart by content. Their empty rows are left out. */
export async function openWorkbook(bytes: Buffer): Promise<Sheet[]> {
  if (bytes.length === 0) throw unreadable(emptyFile);
  const signature = bytes.toString('hex', 0, 4);
  if (signature === 'd0cf11e0') refuseCompoundFile(bytes);
  const sheets = signature === '504b0304' ? await openXlsx(bytes) : [openCsv(bytes)];
  return sheets.map(({ name, rows }) => ({ name, rows: () => filledRows(rows()) }));
}
