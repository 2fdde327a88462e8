import type { TextItem } from 'pdfjs-dist/types/src/display/api';

const persianLetter = /(?=\p{L})\p{Script=Arabic}/u;
const latinOrDigit = /[\p{Script=Latin}\p{Nd}]/u;

function leftOf({ transform }: TextItem): number {
  return transform[4];
}

function linesOf(items: TextItem[]): TextItem[][] {
  const lines: TextItem[][] = [];
  for (const item of items) {
    const line = lines.at(-1);
    const first = line?.[0];
    const isLevel = first && Math.abs(first.transform[5] - item.transform[5]) <= first.height / 2;
    if (isLevel) line.push(item);
    else lines.push([item]);
  }
  return lines;
}

/** Right to left, except that a stretch of Latin text or digits still reads from its left. */
function rightToLeft(line: TextItem[]): TextItem[] {
  const ordered: TextItem[] = [];
  let latin: TextItem[] = [];
  let punctuation: TextItem[] = [];
  for (const item of [...line].sort((a, b) => leftOf(b) + b.width / 2 - leftOf(a) - a.width / 2)) {
    if (persianLetter.test(item.str)) {
      ordered.push(...latin, ...punctuation, item);
      [latin, punctuation] = [[], []];
    } else if (latinOrDigit.test(item.str)) {
      [latin, punctuation] = [[item, ...punctuation.reverse(), ...latin], []];
    } else (latin.length > 0 ? punctuation : ordered).push(item);
  }
  return [...ordered, ...latin, ...punctuation];
}

/** A PDF often has only a gap where a reader sees a space. */
function withSpaces(pieces: TextItem[]): TextItem[] {
  return pieces.flatMap((item, index) => {
    const next = pieces[index + 1];
    if (!next || /\s$/.test(item.str) || /^\s/.test(next.str)) return [item];
    const gap = Math.max(
      leftOf(next) - leftOf(item) - item.width,
      leftOf(item) - leftOf(next) - next.width,
    );
    return gap > item.height / 6 ? [item, { ...item, str: ' ', width: 0 }] : [item];
  });
}

/**
 * Many PDFs hold Persian as joined letter shapes laid down from the left, and it would be copied
 * or read aloud backwards. This puts each line's pieces in the order that they are read.
 */
export function inReadingOrder(items: TextItem[]): TextItem[] {
  return linesOf(items.filter(({ str }) => str !== '')).flatMap((line) => {
    const pieces = line.some(({ str }) => persianLetter.test(str))
      ? withSpaces(rightToLeft(line))
      : line;
    return pieces.map((item, index) => ({
      ...item,
      str: item.str.normalize('NFKC'),
      hasEOL: index === pieces.length - 1,
    }));
  });
}
