import type { Glyph } from './glyphs';

/** Glyphs that sit together on a baseline. `pieces` are their texts and spaces, left to right. */
export interface Run extends Omit<Glyph, 'text' | 'angle'> {
  pieces: string[];
}

// As shares of the font's size.
const wordGap = 0.1;
const drawnSpaceGap = 0.06;
const runGap = 0.85;

export const isBlank = ({ text }: Glyph): boolean => /^[\s\u200b-\u200f]+$/u.test(text);
export const middle = ({ left, right }: Glyph): number => (left + right) / 2;

/** Bold and shadow are often faked by drawing the text twice. */
function isRedrawn(glyph: Glyph, previous: Glyph): boolean {
  const width = glyph.right - glyph.left;
  return glyph.text === previous.text && Math.abs(glyph.left - previous.left) < width * 0.4;
}

/** The room that a spaced-out heading leaves between its letters. */
function trackingOf(inks: Glyph[]): number {
  if (inks.length < 4 || inks.some(({ text }) => text > '\u05ff')) return 0;
  const gaps = inks.slice(1).map(({ left }, index) => left - (inks[index]?.right ?? 0));
  return Math.max(0, gaps.sort((a, b) => a - b)[Math.floor(gaps.length / 2)] ?? 0);
}

type Ink = Glyph & { followsBlank: boolean };

function toRun(inks: Ink[]): Run[] {
  const [first] = inks;
  if (!first) return [];
  const tracking = trackingOf(inks);
  const pieces: string[] = [];
  let right = first.left;
  for (const ink of inks) {
    // Fonts share one glyph between the space and the half-space, so only the gap tells which.
    const gap = (ink.left - right - tracking) / ink.size;
    if (gap > (ink.followsBlank ? drawnSpaceGap : wordGap)) pieces.push(' ');
    else if (ink.followsBlank && ink !== first) pieces.push(ink.text > '\u05ff' ? '\u200c' : ' ');
    pieces.push(ink.text);
    right = Math.max(right, ink.right);
  }
  const sizes = inks.map(({ size }) => size).sort((a, b) => a - b);
  const size = sizes[Math.floor(sizes.length / 2)] ?? first.size;
  return [{ pieces, left: first.left, right, y: first.y, size, order: first.order }];
}

/** A name and a title may share a line. Small capitals change size for only one letter. */
function splitBySize(inks: Ink[]): Ink[][] {
  const sizeAt = (index: number): number => inks[index]?.size ?? 0;
  const starts = inks.flatMap((ink, index) => {
    const ratio = ink.size / sizeAt(index - 1);
    const isSteady = sizeAt(index - 2) === sizeAt(index - 1) && sizeAt(index + 1) === ink.size;
    const isApart = ink.left - (inks[index - 1]?.right ?? 0) > ink.size * drawnSpaceGap;
    return index === 0 || (isSteady && isApart && (ratio > 1.35 || ratio < 1 / 1.35))
      ? [index]
      : [];
  });
  return starts.map((start, index) => inks.slice(start, starts[index + 1]));
}

/** Parts the glyphs of one baseline wherever there is more room than a space takes. */
export function runsOf(baseline: Glyph[]): Run[] {
  const groups: Ink[][] = [];
  let followsBlank = false;
  // A half-space drawn as a space takes no room, so a blank is placed by where it starts.
  const place = (glyph: Glyph): number => (isBlank(glyph) ? glyph.left : middle(glyph));
  for (const glyph of baseline.sort((a, b) => place(a) - place(b) || a.order - b.order)) {
    const group = groups.at(-1);
    const previous = group?.at(-1);
    if (isBlank(glyph)) followsBlank = true;
    else if (!previous || !isRedrawn(glyph, previous)) {
      const isNear =
        previous && glyph.left - previous.right < Math.min(glyph.size, previous.size) * runGap;
      if (isNear) group?.push({ ...glyph, followsBlank });
      else groups.push([{ ...glyph, followsBlank }]);
      followsBlank = false;
    }
  }
  return groups.flatMap(splitBySize).flatMap(toRun);
}
