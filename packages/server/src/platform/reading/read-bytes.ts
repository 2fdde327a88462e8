import { fileTypeFromBuffer } from 'file-type';
import { readDocx } from './docx/read-docx';
import { joinBrokenEmails } from './fields/emails';
import { findFields } from './fields/find-fields';
import { type Line, textOf } from './line';
import { readPdf } from './pdf/read-pdf';
import { type Reading, readingLimits, unread } from './reading';

const encryptedOfficeFile = Buffer.from('EncryptedPackage', 'utf16le');
/** A scan often carries a few words of real text, such as the scanner's name. */
const fewestLetters = 25;

async function linesOf(bytes: Buffer): Promise<Line[] | 'encrypted' | 'corrupt'> {
  if (bytes.subarray(0, 2).toString() === 'PK') return readDocx(bytes);
  if (bytes.subarray(0, 1024).includes('%PDF-')) return readPdf(bytes);
  const format = await fileTypeFromBuffer(bytes);
  if (format?.ext === 'cfb' && bytes.includes(encryptedOfficeFile)) return 'encrypted';
  // A photo or an old Word file is sound, but has no text that we can read.
  return format ? [] : 'corrupt';
}

function withinLimit(lines: Line[]): Line[] {
  let length = 0;
  return lines.filter((line) => {
    const hasRoom = length < readingLimits.characters;
    length += textOf(line).length + 1;
    return hasRoom;
  });
}

export async function readBytes(bytes: Buffer): Promise<Reading> {
  const found = await linesOf(bytes).catch((error: Error) =>
    error.name === 'PasswordException' ? 'encrypted' : 'corrupt',
  );
  if (typeof found === 'string') return unread(found);
  const lines = joinBrokenEmails(withinLimit(found));
  const text = lines
    .map(textOf)
    .join('\n')
    .slice(0, readingLimits.characters)
    .replace(/\p{Cs}$/u, '');
  if ((text.match(/[\p{L}\p{N}]/gu)?.length ?? 0) < fewestLetters) return unread('no-text');
  return { status: 'parsed', text, ...findFields(lines) };
}
