// Reads a drawing back into what an eye sees. It knows nothing of how the drawing was made.
import type { Figure } from '@jazb/core/contract/sitting-shapes';

export interface Seen {
  /** The corners within their bounding box, whichever one the path began at. */
  shape: string;
  size: number;
  fill: Figure[number]['fill'];
  count: number;
  /** A bit for each of the eight directions from the centre, and a ninth for the centre. */
  places: number;
}

type Point = [x: number, y: number];

/** The generator draws a few thousand different paths in all. */
const measured: Record<Seen['fill'], Map<string, Seen>> = {
  none: new Map(),
  half: new Map(),
  solid: new Map(),
};

export function measure({ d, fill }: Figure[number]): Seen {
  const known = measured[fill].get(d);
  if (known) return known;
  const seen = { ...measurePath(d), fill };
  measured[fill].set(d, seen);
  return seen;
}

function measurePath(d: string): Omit<Seen, 'fill'> {
  const marks = d.split(/(?=M)/).map(measureMark);
  return {
    shape: [...new Set(marks.map(({ shape }) => shape))].sort().join(),
    size: Math.max(...marks.map(({ size }) => size)),
    count: marks.length,
    places: marks.reduce((mask, { place }) => mask | (1 << place), 0),
  };
}

function measureMark(path: string): { shape: string; size: number; place: number } {
  const points = cornersOf(path);
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const [dx, dy] = [left + width / 2 - 50, top + height / 2 - 50];
  const place = dx === 0 && dy === 0 ? 8 : (Math.round(Math.atan2(dy, dx) / (Math.PI / 4)) + 8) % 8;
  if (!path.endsWith('z')) return { shape: 'line', size: 0, place };
  const size = Math.max(width, height);
  if (path.includes('a')) return { shape: 'circle', size, place };
  // The middles of the edges, which tell a square from an hourglass with the same corners.
  const edges = points.map(([x, y], index) => {
    const [nextX, nextY] = points[(index + 1) % points.length] ?? [x, y];
    return `${((x + nextX) / 2 - left) / size}:${((y + nextY) / 2 - top) / size}`;
  });
  return { shape: edges.sort().join(' '), size, place };
}

function cornersOf(path: string): Point[] {
  const points: Point[] = [];
  const move = (dx = 0, dy = 0): void => {
    const [x, y] = points.at(-1) ?? [0, 0];
    points.push([x + dx, y + dy]);
  };
  for (const [, command, rest = ''] of path.matchAll(/([Mlhva])([^a-z]*)/g)) {
    const numbers = rest.split(' ').map(Number);
    if (command === 'h') move(numbers[0], 0);
    else if (command === 'v') move(0, numbers[0]);
    else if (command === 'a') move(numbers[5], numbers[6]);
    else for (let k = 0; k < numbers.length; k += 2) move(numbers[k], numbers[k + 1]);
  }
  return points;
}
