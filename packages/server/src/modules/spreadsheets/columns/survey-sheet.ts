// Finds the table in a sheet: its heading row, its columns and its size.

import type { DateOrder } from '@jazb/core/contract/spreadsheets';
import { limits } from '@jazb/core/domain';
import { parseEmail } from '@jazb/core/validation';
import { tooManyRows, unreadable } from '../../../platform/spreadsheets/unreadable';
import type { Sheet, SheetRow } from '../../../platform/spreadsheets/workbook';
import { orderShownBy } from './dates';
import { type Column, fieldOfHeading } from './guess-fields';
import { looksLikeMobile } from './identifiers';

const rowsSearched = 30;
const sampleCount = 5;
const sampleLength = 80;

export interface Survey {
  /** 0 when the table has no headings. */
  headingRow: number;
  rowCount: number;
  /** `dateOrder` is set where a column's dates settle it, as 31/01/1990 does. */
  columns: (Column & { dateOrder: DateOrder | null })[];
}

function knownHeadingsIn({ cells }: SheetRow): number {
  return new Set(cells.map(fieldOfHeading).filter(Boolean)).size;
}

function isAboutAPerson({ cells }: SheetRow): boolean {
  return cells.some((cell) => looksLikeMobile(cell) || parseEmail(cell));
}

function bestOf(rows: SheetRow[], score: (row: SheetRow) => number): SheetRow | undefined {
  const scores = rows.map(score);
  return rows[scores.indexOf(Math.max(...scores))];
}

async function findHeadings(sheet: Sheet): Promise<SheetRow | undefined> {
  const top: SheetRow[] = [];
  for await (const row of sheet.rows()) if (top.push(row) === rowsSearched) break;
  const worded = top.filter((row) => !isAboutAPerson(row));
  const known = bestOf(worded, knownHeadingsIn);
  if (known && knownHeadingsIn(known) >= 2) return known;
  // Headings that we do not know: the fullest row above the first person.
  const firstPerson = top.find(isAboutAPerson)?.number ?? Number.POSITIVE_INFINITY;
  const above = worded.filter(({ number }) => number < firstPerson);
  return bestOf(above, ({ cells }) => cells.filter(Boolean).length);
}

/** The sheet that looks most like a list of people; the first of equals. */
export async function likeliestSheet(sheets: Sheet[]): Promise<number> {
  const scores: number[] = [];
  for (const sheet of sheets) {
    const headings = await findHeadings(sheet);
    let score = 0;
    for await (const _row of rowsBelow(sheet, headings?.number ?? 0)) {
      // Beyond a name and a mobile, more columns do not make a sheet likelier.
      score = 1 + Math.min(3, headings ? knownHeadingsIn(headings) : 0);
      break;
    }
    scores.push(score);
  }
  return Math.max(0, scores.indexOf(Math.max(...scores)));
}

/** The table's rows. Headings that are repeated, as when two lists were joined, are left out. */
export async function* rowsBelow(sheet: Sheet, headingRow: number): AsyncIterable<SheetRow> {
  let headings: string[] = [];
  for await (const row of sheet.rows()) {
    if (row.number === headingRow) headings = row.cells;
    const repeats = row.cells.every((cell, index) => cell === headings[index]);
    if (row.number > headingRow && !repeats) yield row;
  }
}

export async function surveySheet(sheet: Sheet): Promise<Survey> {
  const headings = await findHeadings(sheet);
  const headingRow = headings?.number ?? 0;
  const columns = (headings?.cells ?? []).map(newColumn);
  let rowCount = 0;
  for await (const { cells } of rowsBelow(sheet, headingRow)) {
    if (++rowCount > limits.spreadsheetRows) throw unreadable(tooManyRows);
    cells.forEach((cell, index) => {
      const column = columns[index] ?? newColumn('');
      columns[index] = column;
      if (cell && column.samples.length < sampleCount) column.samples.push(shortened(cell));
      const order = orderShownBy(cell);
      if (order) column.orders.add(order);
    });
  }
  return {
    headingRow,
    rowCount,
    columns: columns.map(({ orders: [dateOrder = null, opposite], ...column }) => ({
      ...column,
      dateOrder: opposite ? null : dateOrder,
    })),
  };
}

function shortened(cell: string): string {
  return [...cell.slice(0, 2 * limits.text)].slice(0, sampleLength).join('');
}

function newColumn(heading: string): Column & { orders: Set<DateOrder> } {
  return { heading: [...heading].slice(0, limits.text).join(''), samples: [], orders: new Set() };
}
