import type { Figure } from '@jazb/core/contract/sitting-shapes';
import { at } from '../dice';

/**
 * Where a layer's shapes stand: one alone, one inside a ring, as on a die, in the four quarters,
 * round the edge, or as lines from the centre.
 */
export type Layout = 'single' | 'core' | 'counted' | 'quarters' | 'ring' | 'spokes';

/** `position` has a bit for each of the layout's places, clockwise. The rest count from 0. */
export type Attribute = 'shape' | 'size' | 'fill' | 'number' | 'position';
export type Layer = { layout: Layout } & Record<Attribute, number>;

type Point = [x: number, y: number];

const outlines: ((x: number, y: number, r: number) => string)[] = [
  (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`,
  (x, y, r) => `M${x - r} ${y - r}h${2 * r}v${2 * r}h${-2 * r}z`,
  (x, y, r) => `M${x} ${y - r}l${r} ${2 * r}h${-2 * r}z`,
  (x, y, r) => `M${x} ${y - r}l${r} ${r} ${-r} ${r} ${-r} ${-r}z`,
  // An hourglass. Pentagons and hexagons pass for circles on a phone.
  (x, y, r) => `M${x - r} ${y - r}h${2 * r}l${-2 * r} ${2 * r}h${2 * r}z`,
];
export const shapeCount: number = outlines.length;

const fills = ['none', 'half', 'solid'] as const;

const compass: Point[] = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];
const corners = compass.filter(([x, y]) => x !== 0 && y !== 0);
const centre: Point = [0, 0];
const diagonal = corners.filter(([x, y]) => x !== y);
const dieFaces: Point[][] = [
  [centre],
  diagonal,
  [...diagonal, centre],
  corners,
  [...corners, centre],
  compass.filter(([x]) => x !== 0),
];
export const mostCounted: number = dieFaces.length;

export function placeCount(layout: Layout): number {
  return layout === 'quarters' ? corners.length : compass.length;
}

export function draw(layers: Layer[]): Figure {
  return layers.map((layer) => ({
    d: pathOf(layer),
    fill: layer.layout === 'spokes' ? 'none' : at(fills, layer.fill),
  }));
}

function pathOf({ layout, shape, size, number, position }: Layer): string {
  const taken = (places: Point[]): Point[] => places.filter((_, bit) => position & (1 << bit));
  const shapesAt = (places: Point[], spread: number, radius: number): string =>
    places.map(([x, y]) => at(outlines, shape)(50 + x * spread, 50 + y * spread, radius)).join('');
  switch (layout) {
    case 'single':
      return shapesAt([centre], 0, at([13, 25, 40], size));
    case 'core':
      return shapesAt([centre], 0, 16);
    case 'counted':
      return shapesAt(at(dieFaces, number - 1), 30, 11);
    case 'quarters':
      return shapesAt(taken(corners), 22, 16);
    case 'ring':
      return shapesAt(taken(compass), 34, 9);
    case 'spokes':
      return taken(compass)
        .map(([x, y]) => (x && y ? `M50 50l${x * 17} ${y * 17}` : `M50 50l${x * 21} ${y * 21}`))
        .join('');
  }
}
