// Undoes the bidirectional algorithm. It works on whole glyphs, so a ligature is never reversed.
import { parsePhone } from '@jazb/core';
import { tidy } from '../line';

export function isRightToLeft(text: string): boolean {
  return /(?=\p{L})[\p{Script=Arabic}\p{Script=Hebrew}ـ]/u.test(text);
}

/** One character a glyph: R and L for letters, D for a digit, and punctuation as itself. */
function kindOf(piece: string): string {
  if (isRightToLeft(piece) || piece === '\u200c') return 'R';
  if (/\p{L}/u.test(piece)) return 'L';
  return /\p{Nd}/u.test(piece) ? 'D' : (piece[0] ?? ' ');
}

const latinOrNumber = /(?:D[D._-]*)?L(?:[^R]*[LD])?[+#]*|D+(?:[.,/:٫٬]D+)*/g;
const phoneLike = /\(?\+?D[D ().-]{8,18}D/g;
const persianStretch = /R(?:[^L]*R)?/g;

type Span = [start: number, end: number];

function spansOf(kinds: string, pattern: RegExp): Span[] {
  return [...kinds.matchAll(pattern)].map(({ index, 0: match }) => [index, index + match.length]);
}

function fromRight(pieces: string[]): string {
  const kinds = pieces.map(kindOf).join('');
  // A number in groups may be drawn in either order. It stays as drawn if that makes a phone number.
  const phones = spansOf(kinds, phoneLike).filter((span) =>
    parsePhone(pieces.slice(...span).join('')),
  );
  // A hyphen holds numbers together until the first Persian letter of the paragraph.
  const hyphenated = spansOf(kinds, /D+(?:[-.,/:]D+)+(?=[^R]*$)/g);
  const ends = new Map<number, number>();
  for (const [start, end] of [...spansOf(kinds, latinOrNumber), ...phones, ...hyphenated]) {
    const closesBracket = kinds[end] === ')' && /\([^)]*$/.test(kinds.slice(start, end));
    ends.set(start, Math.max(end + Number(closesBracket), ends.get(start) ?? 0));
  }
  const units: string[] = [];
  for (let start = 0; start < pieces.length; ) {
    const end = ends.get(start) ?? start + 1;
    units.push(pieces.slice(start, end).join(''));
    start = end;
  }
  return units.reverse().join('');
}

function fromLeft(pieces: string[]): string {
  let text = '';
  let done = 0;
  for (const [start, end] of spansOf(pieces.map(kindOf).join(''), persianStretch)) {
    text += pieces.slice(done, start).join('') + fromRight(pieces.slice(start, end));
    done = end;
  }
  return text + pieces.slice(done).join('');
}

/** Producers disagree on whether a mirrored bracket is stored as drawn, so its place decides. */
function faceBrackets(text: string): string {
  return ['()', '[]', '«»'].reduce((faced, [open = '', close = '']) => {
    let isOpen = false;
    return faced.replace(new RegExp(`[\\${open}\\${close}]`, 'g'), (_, index: number) => {
      const startsWord = /\s/.test(faced[index - 1] ?? ' ');
      const endsWord = /[\s.,،:؛]/.test(faced[index + 1] ?? ' ');
      isOpen = startsWord === endsWord ? !isOpen : startsWord;
      return isOpen ? open : close;
    });
  }, text);
}

/** In a right-to-left paragraph, what ends a Latin line is drawn before it: `++C`. */
function withEndingLast(text: string): string {
  return text
    .replace(/^-([\w.]+)( \W)?$/, '$1-')
    .replace(/^(\+\+|[#:,]|\.(?!net\b)(?=.* ))([a-z].*)/i, '$2$1');
}

/** Fonts name a shape that several letters share after any one of them. */
function persianLetters(text: string): string {
  return text.replace(/ە(?=\p{L})/gu, 'ه\u200c').replace(/[ەھہ]/g, 'ه');
}

/** The text of glyphs that are given from left to right. */
export function logicalText(pieces: string[], pageIsRtl: boolean): string {
  const kinds = pieces.map(kindOf);
  const count = (kind: string): number => kinds.filter((each) => each === kind).length;
  const rtl = pageIsRtl ? count('R') > 0 || count('L') === 0 : count('R') > count('L');
  const drawn = rtl ? faceBrackets(fromRight(pieces)) : fromLeft(pieces);
  const text = pageIsRtl && !rtl ? withEndingLast(drawn) : drawn;
  // Word draws the space after a Latin word on its far side.
  return persianLetters(tidy(text)).replace(
    /(?<=[a-z])(?=[آ-ی])(?=\p{L})|(?<=[آ-ی])(?<=\p{L})(?=[a-z])/giu,
    ' ',
  );
}
