// pdf.js's own text layer reverses Persian letter by letter, which breaks ligatures. So the
// glyphs are taken from the drawing instructions, each with its place on the page.
import { OPS, type PDFPageProxy } from 'unpdf/pdfjs';
import { letterOf } from './embedded-fonts';
import { createPen, type Matrix, multiply, type PenState } from './pen';

/** In points, turned so that its text runs level, with `y` growing down the page. */
export interface Glyph {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  angle: number;
  /** Its place in the order of drawing. */
  order: number;
}

interface DrawnGlyph {
  unicode: string;
  originalCharCode: number;
  width: number;
  isSpace: boolean;
}

/** Longer spans are descriptions of a passage, and may cover several lines. */
const longestCluster = 12;

function draw(
  state: PenState,
  drawn: (DrawnGlyph | number)[],
  unit: number,
  glyphs: Glyph[],
): void {
  const [a, b, c, d, e, f] = multiply(state.page, state.line);
  const turn = Math.atan2(b, a);
  const [cos, sin, scale] = [Math.cos(turn), Math.sin(turn), Math.hypot(a, b)];
  const origin = e * cos + f * sin;
  const shared = {
    y: f * cos - e * sin,
    size: Math.abs((state.fontSize * (a * d - b * c)) / scale),
    angle: (Math.round((turn * 18) / Math.PI) * 10 + 360) % 360,
  };
  for (const glyph of drawn) {
    if (typeof glyph === 'number') {
      state.advance -= (glyph / 1000) * state.fontSize * state.stretch;
      continue;
    }
    const width = glyph.width * unit * state.fontSize * state.stretch;
    const left = origin + state.advance * scale;
    const right = left + width * scale;
    if (shared.size > 0 && Number.isFinite(right)) {
      const text = letterOf(state.font, glyph.originalCharCode, glyph.unicode);
      glyphs.push({ ...shared, text, left, right, order: glyphs.length });
    }
    const spacing = state.characterSpacing + (glyph.isSpace ? state.wordSpacing : 0);
    state.advance += width + spacing * state.stretch;
  }
}

function decodePdfString(binary: string): string {
  const bytes = Buffer.from(binary, 'latin1');
  if (binary.startsWith('\xfe\xff')) return new TextDecoder('utf-16be').decode(bytes);
  return binary.startsWith('\xef\xbb\xbf') ? new TextDecoder().decode(bytes) : binary;
}

/** Where a font has no letter for a glyph, or one letter takes several, the file says what they mean. */
function mergeCluster(glyphs: Glyph[], start: number, actualText: string): void {
  if (glyphs.length - start > longestCluster) return;
  const cluster = glyphs.splice(start);
  const inked = cluster.filter(({ left, right }) => right > left);
  const parts = inked.length > 0 ? inked : cluster;
  if (!parts[0]) return;
  glyphs.push({
    ...parts[0],
    text: decodePdfString(actualText),
    left: Math.min(...parts.map(({ left }) => left)),
    right: Math.max(...parts.map(({ right }) => right)),
    order: start,
  });
}

export async function glyphsOf(page: PDFPageProxy): Promise<Glyph[]> {
  const { fnArray, argsArray } = await page.getOperatorList();
  const pen = createPen(page.getViewport({ scale: 1 }).transform as Matrix);
  const glyphs: Glyph[] = [];
  const spans: { start: number; actualText: unknown }[] = [];
  const unitOf = (font: string): number =>
    (page.commonObjs.has(font) && page.commonObjs.get(font)?.fontMatrix?.[0]) || 0.001;

  fnArray.forEach((operator, index) => {
    const args = argsArray[index];
    if (operator === OPS.showText) {
      draw(pen.state, args[0], unitOf(pen.state.font), glyphs);
    } else if (operator === OPS.beginMarkedContent || operator === OPS.beginMarkedContentProps) {
      // The third argument is added by the build: see patch-pdfjs.ts.
      spans.push({ start: glyphs.length, actualText: args[2] });
    } else if (operator === OPS.endMarkedContent) {
      const span = spans.pop();
      if (typeof span?.actualText === 'string') mergeCluster(glyphs, span.start, span.actualText);
    } else {
      pen.follow(operator, args);
    }
  });
  return glyphs;
}
