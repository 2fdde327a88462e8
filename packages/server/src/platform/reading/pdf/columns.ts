import type { Row } from './rows';
import type { Run } from './runs';

/** A strip of white at `x` that runs down the rows from `start` to before `end`. */
interface Gutter {
  x: number;
  start: number;
  end: number;
}

const fewestRuns = 3;
const deepestNesting = 4;

function sideOf(rows: Row[], x: number, side: 'left' | 'right'): Row[] {
  return rows
    .map((row) => row.filter(({ left }) => left < x === (side === 'left')))
    .filter((row) => row.length > 0);
}

/** Dates and labels mean nothing apart from the text beside them. */
function isMargin(runs: Run[]): boolean {
  const notes = runs.filter(({ pieces }) => /\p{Nd}{4}|^:|:$/u.test(pieces.join('')));
  return notes.length > runs.length * 0.75;
}

/** The runs of each side, over the height where both have some. */
function facingRuns(rows: Row[], x: number): Run[][] {
  const sides = [sideOf(rows, x, 'left').flat(), sideOf(rows, x, 'right').flat()];
  const top = Math.max(...sides.map((runs) => runs[0]?.y ?? Infinity));
  const bottom = Math.min(...sides.map((runs) => runs.at(-1)?.y ?? 0));
  return sides.map((runs) =>
    runs.filter(({ y, size }) => y > top - size * 2 && y < bottom + size * 2),
  );
}

/** Columns are drawn one after the other, and a table row by row. */
function partsColumns(rows: Row[], x: number): boolean {
  const sides = facingRuns(rows, x);
  const fewer = Math.min(...sides.map((runs) => runs.length));
  if (fewer < fewestRuns) return false;
  const level = rows.filter((row) =>
    row.some((run, index) => {
      const next = row[index + 1];
      return next && run.left < x && next.left >= x && Math.abs(run.y - next.y) < run.size / 4;
    }),
  );
  if (level.length > fewer * 0.75 && sides.some(isMargin)) return false;
  const drawn = rows.flat().sort((a, b) => a.order - b.order);
  const crossings = drawn.filter(
    (run, index) => run.left < x !== (drawn[index - 1] ?? run).left < x,
  );
  return crossings.length <= fewer / 2 || (fewer >= 10 && level.length < fewer / 4);
}

function guttersAt(rows: Row[], x: number): Gutter[] {
  const gutters: Gutter[] = [];
  let start = 0;
  for (let end = 0; end <= rows.length; end++) {
    const isBlocked = rows[end]?.some(({ left, right }) => left < x && right > x) ?? true;
    if (!isBlocked) continue;
    if (end - start >= fewestRuns) gutters.push({ x, start, end });
    start = end + 1;
  }
  return gutters;
}

function tallestGutter(rows: Row[]): Gutter | undefined {
  const edges = new Set(rows.flat().map(({ right }) => Math.ceil(right / 4) * 4));
  return [...edges]
    .flatMap((x) => guttersAt(rows, x))
    .sort((a, b) => b.end - b.start - (a.end - a.start))
    .find(({ x, start, end }) => partsColumns(rows.slice(start, end), x));
}

function drawnAt(column: Row[]): number {
  return column[Math.floor(column.length / 2)]?.[0]?.order ?? 0;
}

/** Splits a page into blocks, so that each column is read to its end before the next begins. */
export function inReadingOrder(rows: Row[], depth = 0): Row[][] {
  const gutter = depth < deepestNesting && tallestGutter(rows);
  if (!gutter) return rows.length > 0 ? [rows] : [];
  const { x, start, end } = gutter;
  // Columns are drawn in the order that they are meant to be read, whichever side that starts on.
  const columns = [
    sideOf(rows.slice(start, end), x, 'left'),
    sideOf(rows.slice(start, end), x, 'right'),
  ].sort((a, b) => drawnAt(a) - drawnAt(b));
  const [above = [], first = [], second = [], below = []] = [
    rows.slice(0, start),
    ...columns,
    rows.slice(end),
  ].map((part) => inReadingOrder(part, depth + 1));
  // A heading above the columns covers the first of them.
  const joined = [...(above.at(-1) ?? []), ...(first[0] ?? [])];
  return [...above.slice(0, -1), joined, ...first.slice(1), ...second, ...below];
}
