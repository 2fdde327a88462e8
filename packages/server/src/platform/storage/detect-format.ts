import { Readable } from 'node:stream';
import { fileTypeFromStream } from 'file-type';

export interface Format {
  suffix: string;
  type: string;
}

const unknown: Format = { suffix: '', type: 'application/octet-stream' };
const svgStart = /^\s*(<\?xml[^>]*>\s*)?(<![^>]*>\s*)*<svg[\s>]/;

// Old Word and Excel files share one container, and differ in the name of a stream inside it.
const compoundFormats: [Buffer, Format][] = [
  [Buffer.from('WordDocument', 'utf16le'), { suffix: 'doc', type: 'application/msword' }],
  [Buffer.from('Workbook', 'utf16le'), { suffix: 'xls', type: 'application/vnd.ms-excel' }],
];

async function detectCompound(content: Readable): Promise<Format> {
  let tail = Buffer.alloc(0);
  for await (const chunk of content) {
    const window = Buffer.concat([tail, chunk]);
    const match = compoundFormats.find(([name]) => window.includes(name));
    if (match) return match[1];
    tail = window.subarray(-32);
  }
  return unknown;
}

/** What a file is, by its content alone. `head` is its first kilobyte or more. */
export async function detectFormat(head: Buffer, open: () => Promise<Readable>): Promise<Format> {
  const content = await open();
  const detected = await fileTypeFromStream(Readable.toWeb(content) as ReadableStream<Uint8Array>)
    .catch(() => undefined)
    .finally(() => content.destroy());
  if (detected?.ext === 'cfb') return detectCompound(await open());
  if (detected && detected.ext !== 'xml') return { suffix: detected.ext, type: detected.mime };

  const text = head.subarray(0, 1024).toString();
  // Readers accept a PDF whose header follows some junk, and some producers write one.
  if (/%PDF-\d/.test(text)) return { suffix: 'pdf', type: 'application/pdf' };
  return svgStart.test(text) ? { suffix: 'svg', type: 'image/svg+xml' } : unknown;
}
