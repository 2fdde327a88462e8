import type { Glyph } from './glyphs';
import { isBlank, middle, type Run, runsOf } from './runs';

/** The runs on one baseline, from left to right. */
export type Row = Run[];

/** As a share of the font's size. */
const baselineTolerance = 0.45;

const isVowelMark = ({ text }: Glyph): boolean =>
  /^ ?[\u064b-\u065f\u0670]+$/.test(text.normalize('NFKC'));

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

/** From the top of the page down. */
export function rowsOf(glyphs: Glyph[]): Row[] {
  return byBaseline(placeWidthless(glyphs.filter((glyph) => !isVowelMark(glyph))))
    .map(runsOf)
    .filter((row) => row.length > 0);
}
