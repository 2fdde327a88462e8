import { isUtf8 } from 'node:buffer';

const sampleBytes = 16_384;

function countOf(pattern: RegExp, text: string): number {
  return text.match(pattern)?.length ?? 0;
}

/** With no byte-order mark, UTF-16 shows in every other byte: 0 for Latin, and 6 for Persian. */
function utf16Of(bytes: Buffer): string | null {
  const mark = bytes.toString('hex', 0, 2);
  if (mark === 'fffe') return 'utf-16le';
  if (mark === 'feff') return 'utf-16be';
  const head = bytes.subarray(0, sampleBytes);
  const isHighByteAt = (parity: number): boolean =>
    head.filter((byte, at) => at % 2 === parity && (byte === 0 || byte === 6)).length >
    head.length / 3;
  if (isHighByteAt(1)) return 'utf-16le';
  return isHighByteAt(0) ? 'utf-16be' : null;
}

function encodingOf(bytes: Buffer): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return utf16;
  if (isUtf8(bytes)) return 'utf-8';

  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - 1);
  const sample = bytes.subarray(start, start + sampleBytes);
  // A few broken bytes do not make a UTF-8 file something else.
  const asUtf8 = sample.toString();
  if (countOf(/\p{sc=Arabic}/gu, asUtf8) > countOf(/\ufffd/g, asUtf8)) return 'utf-8';
  // Persian letters stand beside each other, and accented ones beside plain Latin.
  const raw = sample.toString('latin1');
  const isWestern = countOf(/[a-z][\xc0-\xff]/gi, raw) > countOf(/[\xc0-\xff]{2}/g, raw);
  return isWestern ? 'windows-1252' : 'windows-1256';
}

/** Decodes a text file piece by piece, in whichever encoding it was saved. */
export function textPiecesOf(bytes: Buffer): () => Generator<string> {
  const encoding = encodingOf(bytes);
  return function* pieces() {
    const decoder = new TextDecoder(encoding);
    for (let start = 0; start < bytes.length; start += sampleBytes) {
      const end = start + sampleBytes;
      const text = decoder.decode(bytes.subarray(start, end), { stream: end < bytes.length });
      // Windows-1256 has no Persian yeh, so saving in it swaps in the Arabic letters.
      yield encoding === 'windows-1256' ? text.replaceAll('ي', 'ی').replaceAll('ك', 'ک') : text;
    }
  };
}
