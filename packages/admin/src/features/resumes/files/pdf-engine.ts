// The only module that runs pdf.js, so that it loads with the first PDF. The legacy build is for
// browsers a year or two old, which lack what the modern one calls.
import {
  GlobalWorkerOptions,
  getDocument,
  type PDFDocumentLoadingTask,
  type PDFPageProxy,
  TextLayer,
  version,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import { inReadingOrder } from './reading-order';

GlobalWorkerOptions.workerSrc = workerUrl;

// The build copies these folders: see pdf-assets.ts.
const assets = import.meta.env.DEV ? '/node_modules/pdfjs-dist' : `/assets/pdfjs-${version}`;

/** iOS leaves a larger canvas blank. */
const maxCanvasPixels = 4096 * 4096;

export function openPdf(data: ArrayBuffer): PDFDocumentLoadingTask {
  return getDocument({
    data,
    cMapUrl: `${assets}/cmaps/`,
    iccUrl: `${assets}/iccs/`,
    standardFontDataUrl: `${assets}/standard_fonts/`,
    wasmUrl: `${assets}/wasm/`,
  });
}

/** The page's picture and its selectable text, `width` CSS pixels wide. */
export async function drawPage(
  page: PDFPageProxy,
  width: number,
  signal: AbortSignal,
): Promise<HTMLElement[]> {
  const scale = width / page.getViewport({ scale: 1 }).width;
  const viewport = page.getViewport({ scale });
  const density = Math.min(
    Math.max(window.devicePixelRatio, 2),
    Math.sqrt(maxCanvasPixels / (viewport.width * viewport.height)),
  );
  const canvas = document.createElement('canvas');
  // pdf.js places each glyph by its left edge. A right-to-left canvas would use the other one.
  canvas.dir = 'ltr';
  canvas.width = Math.floor(viewport.width * density);
  canvas.height = Math.floor(viewport.height * density);
  const picture = page.render({ canvas, viewport: page.getViewport({ scale: scale * density }) });
  signal.addEventListener('abort', () => picture.cancel());
  await picture.promise;

  const container = document.createElement('div');
  container.style.setProperty('--total-scale-factor', String(scale * page.userUnit));
  // pdf.js would expand a ligature before it turns the text round, and so swap its two letters.
  const text = await page.getTextContent({ disableNormalization: true });
  const items = inReadingOrder(text.items.filter((item) => 'str' in item));
  // It lies over the picture of the page, so a browser's translation would no longer match it.
  container.translate = false;
  await new TextLayer({ container, viewport, textContentSource: { ...text, items } }).render();
  const isTurned = viewport.rotation % 180 !== 0;
  container.style.width = `${isTurned ? viewport.height : viewport.width}px`;
  container.style.height = `${isTurned ? viewport.width : viewport.height}px`;
  container.style.transform = `translate(-50%, -50%) rotate(${viewport.rotation}deg)`;
  return [canvas, container];
}
