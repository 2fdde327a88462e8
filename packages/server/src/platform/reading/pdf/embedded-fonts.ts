// Word often writes a wrong table of letters for Persian fonts, which turns مدیریت into هذیزیت.
// The font that it embeds has a table of its own, and that one is right.
import { create } from 'fontkit';
import { keyOf } from '../fields/words';

interface FontProperties {
  loadedName: string;
  cidEncoding?: string;
  cidToGidMap?: number[];
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** The joined shapes of the Persian and Arabic letters. */
const letterShapes = [
  ...range(0xfb56, 0xfb59),
  ...range(0xfb7a, 0xfb7d),
  ...range(0xfb8a, 0xfb8b),
  ...range(0xfb8e, 0xfb95),
  ...range(0xfbfc, 0xfbff),
  ...range(0xfe81, 0xfefc),
];

const lettersByFont = new Map<string, Map<number, string[]>>();

function lettersByGlyph(bytes: Uint8Array): Map<number, string[]> {
  const letters = new Map<number, string[]>();
  try {
    const font = create(Buffer.from(bytes));
    if (!('hasGlyphForCodePoint' in font)) return letters;
    for (const shape of letterShapes.filter((each) => font.hasGlyphForCodePoint(each))) {
      const { id } = font.glyphForCodePoint(shape);
      letters.set(id, [...(letters.get(id) ?? []), String.fromCharCode(shape).normalize('NFKC')]);
    }
  } catch {
    // Most producers strip the table, and then the file's word stands.
  }
  return letters;
}

// pdf.js calls this: see patch-pdfjs.ts.
Object.assign(globalThis, {
  onEmbeddedFont({ loadedName, cidEncoding, cidToGidMap }: FontProperties, bytes: Uint8Array) {
    const codesAreGlyphIds = cidEncoding?.startsWith('Identity') && !cidToGidMap?.length;
    if (codesAreGlyphIds) lettersByFont.set(loadedName, lettersByGlyph(bytes));
  },
});

/** What the file says that a glyph is, unless its font says otherwise. */
export function letterOf(font: string, glyphId: number, claimed: string): string {
  const letters = lettersByFont.get(font)?.get(glyphId);
  if (!letters?.[0]) return claimed;
  const key = keyOf(claimed);
  return letters.some((letter) => letter === claimed || keyOf(letter) === key)
    ? claimed
    : letters[0];
}

export function forgetFonts(): void {
  lettersByFont.clear();
}
