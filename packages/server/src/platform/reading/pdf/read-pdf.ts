import { getDocument, type PDFPageProxy } from 'unpdf/pdfjs';
import type { Line } from '../line';
import { readingLimits } from '../reading';
import { inReadingOrder } from './columns';
import { forgetFonts } from './embedded-fonts';
import { glyphsOf } from './glyphs';
import { isRightToLeft, logicalText } from './logical-order';
import { type Row, rowsOf } from './rows';
import { nameUnmappedGlyphs } from './unmapped-glyphs';

// Node 20 lacks this, and without it pdf.js silently yields no glyphs.
(ArrayBuffer.prototype as { transferToFixedLength?: unknown }).transferToFixedLength ??= function (
  this: ArrayBuffer,
  length = this.byteLength,
): ArrayBuffer {
  const copy = new Uint8Array(length);
  copy.set(new Uint8Array(this, 0, Math.min(length, this.byteLength)));
  return copy.buffer;
};

const footerShare = 0.08;

interface Page {
  number: number;
  height: number;
  rtl: boolean;
  /** Level text first, then whatever is set at each other angle. */
  layers: Row[][];
}

async function readPage(page: PDFPageProxy): Promise<Page> {
  const glyphs = await glyphsOf(page);
  page.cleanup();
  const letters = glyphs.filter(({ text }) => /\p{L}/u.test(text));
  const angles = [...new Set(glyphs.map(({ angle }) => angle))].sort((a, b) => a - b);
  return {
    number: page.pageNumber,
    height: page.getViewport({ scale: 1 }).height,
    // A Persian resume is full of Latin terms, and an English one has hardly any Persian.
    rtl: letters.filter(({ text }) => isRightToLeft(text)).length > letters.length / 4,
    layers: angles.map((angle) => rowsOf(glyphs.filter((glyph) => glyph.angle === angle))),
  };
}

function linesOf({ number: page, height, rtl, layers }: Page): Line[] {
  return layers.flatMap((rows) => {
    return inReadingOrder(rows).flatMap((block, blockIndex) =>
      block.flatMap((row, index) => {
        const cells = (rtl ? row.toReversed() : row)
          .map(({ pieces, size }) => ({ text: logicalText(pieces, rtl), size }))
          .filter(({ text }) => text);
        const { y = 0, size = 0 } = row[0] ?? {};
        const gap = y - (block[index - 1]?.[0]?.y ?? y);
        const isFooter = y > height * (1 - footerShare) && gap > size * 4;
        const startsBlock = isFooter || (index === 0 && blockIndex > 0);
        return cells.length > 0 ? [{ cells, page, startsBlock }] : [];
      }),
    );
  });
}

export async function readPdf(bytes: Buffer): Promise<Line[]> {
  // The first pages of a slow file are worth more than being killed over the last.
  const stopAt = Date.now() + readingLimits.milliseconds / 2;
  const loading = getDocument({
    data: new Uint8Array(bytes),
    verbosity: 0,
    isEvalSupported: false,
    disableFontFace: true,
    // Larger images are skipped without being decoded.
    maxImageSize: 1,
  });
  try {
    const pdf = await loading.promise;
    const pages: Page[] = [];
    const pageCount = Math.min(pdf.numPages, readingLimits.pages);
    for (let number = 1; number <= pageCount && Date.now() < stopAt; number++) {
      try {
        pages.push(await readPage(await pdf.getPage(number)));
      } catch (error) {
        if (number === 1) throw error;
      }
    }
    nameUnmappedGlyphs(pages.flatMap(({ layers }) => layers.flat(2)));
    return pages.flatMap(linesOf);
  } finally {
    forgetFonts();
    await loading.destroy();
  }
}
