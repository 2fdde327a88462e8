import { posix } from 'node:path';
import { limits } from '@jazb/core/domain';
import { otherFormat, tooManyColumns, unreadable } from './unreadable';
import type { Sheet, SheetRow } from './workbook';
import { dateOfSerial, readDateStyles } from './xlsx-dates';
import { openParts, type Parts } from './xlsx-parts';
import { readSharedTexts, textGatherer } from './xlsx-text';

type Attributes = Record<string, string | undefined>;
type CellReader = (stored: string, cell: Attributes) => string;

const maxSheets = 50;

/** What a part links to: the last word of each link's type, and the path that it leads to. */
async function linksOf(
  parts: Parts,
  path: string,
): Promise<{ id?: string; kind: string; path: string }[]> {
  const folder = posix.dirname(path);
  const linksPath = posix.join(folder, '_rels', `${posix.basename(path)}.rels`);
  if (parts.sizeOf(linksPath) === 0) throw unreadable(otherFormat);
  const links: { id?: string; kind: string; path: string }[] = [];
  await parts.read(linksPath, {
    open(_name, { Id, Type = '', Target = '' }) {
      const target = posix.resolve('/', folder, Target).slice(1);
      if (links.length < 1000) links.push({ id: Id, kind: posix.basename(Type), path: target });
    },
  });
  return links;
}

/** `C7` is in column 2. */
function columnOf(reference: string): number {
  const letters = /^[A-Z]*/.exec(reference)?.[0] ?? '';
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

async function* rowsOf(parts: Parts, path: string, readCell: CellReader): AsyncIterable<SheetRow> {
  const gatherer = textGatherer();
  const finished: SheetRow[] = [];
  let row: SheetRow = { number: 0, cells: [] };
  let cell: Attributes = {};
  let column = -1;
  const pieces = parts.stream(path, {
    text: gatherer.text,
    open(name, attributes) {
      gatherer.open(name, attributes);
      if (name === 'row') {
        row = {
          number: Math.max(Math.trunc(Number(attributes.r)) || 0, row.number + 1),
          cells: [],
        };
        column = -1;
      } else if (name === 'c') {
        cell = attributes;
        column = Math.max(columnOf(attributes.r ?? ''), column + 1);
      }
    },
    close(name) {
      gatherer.close(name);
      if (name === 'row' && row.cells.length > 0) finished.push(row);
      const stored = name === 'c' && gatherer.take();
      if (!stored) return;
      if (column >= limits.spreadsheetColumns) throw unreadable(tooManyColumns);
      while (row.cells.length < column) row.cells.push('');
      row.cells.push(readCell(stored, cell));
    },
  });
  for await (const _piece of pieces) yield* finished.splice(0);
}

/** The visible sheets of an XLSX file. A formula gives the value that was saved with it. */
export async function openXlsx(bytes: Buffer): Promise<Sheet[]> {
  const parts = await openParts(bytes);
  const book = (await linksOf(parts, '')).find(({ kind }) => kind === 'officeDocument')?.path;
  if (!book || !/workbook\d*\.xml$/i.test(book)) throw unreadable(otherFormat);
  const links = await linksOf(parts, book);
  const pathOf = (wanted: string): string | undefined =>
    links.find(({ kind }) => kind === wanted)?.path;

  const sheets: { name: string; path: string }[] = [];
  let countsFrom1904 = false;
  await parts.read(book, {
    open(tag, { name = '', state = 'visible', date1904, ...rest }) {
      if (tag === 'workbookPr' && date1904) countsFrom1904 = ['1', 'true'].includes(date1904);
      if (tag !== 'sheet' || state !== 'visible' || sheets.length >= maxSheets) return;
      const linkId = Object.entries(rest).find(([key]) => key.endsWith(':id'))?.[1];
      const link = links.find(({ id, kind }) => id === linkId && kind === 'worksheet');
      if (link) sheets.push({ name: name.slice(0, 100), path: link.path });
    },
  });
  const sharedText = await readSharedTexts(parts, pathOf('sharedStrings'));
  const dateStyles = await readDateStyles(parts, pathOf('styles'));

  const readCell: CellReader = (stored, { t: type = 'n', s: style }) => {
    if (type === 's') return sharedText(Number(stored));
    if (type === 'b') return stored === '1' ? 'TRUE' : 'FALSE';
    if (type === 'd') return stored.slice(0, 10);
    if (type !== 'n') return stored;
    const value = Number(stored);
    const date = dateStyles.has(Number(style)) && dateOfSerial(value, countsFrom1904);
    // Excel shows fifteen digits, which hides the noise of binary fractions.
    return date || String(Number(value.toPrecision(15)));
  };
  return sheets.map(({ name, path }) => ({ name, rows: () => rowsOf(parts, path, readCell) }));
}
