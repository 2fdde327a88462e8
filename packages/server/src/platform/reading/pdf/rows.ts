import type { Glyph } from './glyphs';

/** Glyphs that sit together on a baseline. `pieces` are their texts and spaces, left to right. */
export interface Run extends Omit<Glyph, 'text' | 'angle'> {
  pieces: string[];
}

/** The runs on one baseline, from left to right. */
export type Row = Run[];

// As shares of the font's size.
const baselineTolerance = 0.45;
const wordGap = 0.1;
const drawnSpaceGap = 0.06;
const runGap = 1.1;

const isBlank = ({ text }: Glyph): boolean => /^[\s\u200b-\u200f]+$/u.test(text);
const isVowelMark = ({ text }: Glyph): boolean =>
  /^ ?[\u064b-\u065f\u0670]+$/.test(text.normalize('NFKC'));
const middle = ({ left, right }: Glyph): number => (left + right) / 2;

function byBaseline(glyphs: Glyph[]): Glyph[][] {
  const baselines: Glyph[][] = [];
  for (const glyph of glyphs.toSorted((a, b) => a.y - b.y)) {
    const baseline = baselines.at(-1);
    const first = baseline?.[0];
    const last = baseline?.at(-1);
    const isNear =
      first && glyph.y - first.y < Math.min(glyph.size, first.size) * baselineTolerance;
    if (baseline && (isNear || glyph.y - (last?.y ?? 0) < 0.1)) baseline.push(glyph);
    else baselines.push([glyph]);
  }
  return baselines;
}

/** Some fonts draw the alef of لا with no width, over its lam. It belongs just to the left. */
function placeWidthless(glyphs: Glyph[]): Glyph[] {
  return glyphs.map((glyph, index) => {
    const next = glyphs[index + 1];
    const isOverNext =
      glyph.left === glyph.right && next && Math.abs(middle(next) - glyph.left) < glyph.size;
    return isOverNext && !isBlank(glyph)
      ? { ...glyph, left: next.left, right: next.left, y: next.y }
      : glyph;
  });
}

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

function runsOf(baseline: Glyph[]): Row {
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
  return groups.flatMap(toRun);
}

/** From the top of the page down. */
export function rowsOf(glyphs: Glyph[]): Row[] {
  return byBaseline(placeWidthless(glyphs.filter((glyph) => !isVowelMark(glyph))))
    .map(runsOf)
    .filter((row) => row.length > 0);
}
