import { toLatinDigits } from '@jazb/core';
import type { Cell, Line } from '../line';

const usualEnding =
  /\.(?:[a-z]{2}|com|org|net|edu|gov|info|biz|dev|app|pro|xyz|name|site|tech|online|email|design|cloud)$/i;
const addressPattern =
  /(?<![\w.+-])[a-z\d][\w.+-]{0,63} ?@ ?[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){0,5}\.[a-z]{2,}/gi;
const fragment = /^[\w.+@-]{1,100}$/;
/** A column is never so narrow that a shorter stretch fills it. */
const shortestFullLine = 14;

export function emailsIn(text: string): { value: string; at: number }[] {
  return [...toLatinDigits(text).matchAll(addressPattern)]
    .map(({ 0: match, index }) => ({ value: match.replaceAll(' ', '').toLowerCase(), at: index }))
    .filter(({ value }) => usualEnding.test(value));
}

function isBrokenAddress(head: string, tail: string): boolean {
  const joined = head + tail;
  if (!fragment.test(head) || !fragment.test(tail) || joined.split('@').length !== 2) return false;
  if (!usualEnding.test(joined) || /^[A-Z][a-z]+$|^[\d+-]+$/.test(head)) return false;
  if (/[a-z\d][@_-]$/.test(head) || tail.startsWith('@')) return true;
  // Two whole things may follow one another, such as a web address and an e-mail address.
  if (usualEnding.test(head) && /^(?:www\.|@)|\.(?:com|org|net|ir)$/i.test(head)) return false;
  if (head.includes('@')) return tail === tail.toLowerCase();
  return head.length >= Math.max(shortestFullLine, tail.length - 4);
}

function mended(head: Cell, tail: Cell): Cell | null {
  // An icon may stand at either end.
  const text = head.text.replace(/ \p{So}$/u, '');
  const start = toLatinDigits(text.split(/[ :]/).at(-1) ?? '');
  const rest = toLatinDigits(tail.text);
  // A sentence may go on after the address, but only a hyphen then vouches for the break.
  const end = start.endsWith('-') ? /^\S*[a-z]/.exec(rest)?.[0] : rest;
  return isBrokenAddress(start, end ?? '') ? { ...head, text: text + tail.text } : null;
}

/** A narrow column breaks a long address wherever it runs out of room. */
export function joinBrokenEmails(lines: Line[]): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    const previous = joined.at(-1);
    const [head, tail] = [previous?.cells.at(-1), line.cells.at(-1)];
    const isAlone = line.cells.length === 1 || /[@-]/.test(head?.text ?? '');
    const whole = head && tail && isAlone && mended(head, tail);
    if (previous && whole)
      joined[joined.length - 1] = { ...previous, cells: previous.cells.with(-1, whole) };
    const cells = whole ? line.cells.slice(0, -1) : line.cells;
    if (cells.length > 0) joined.push({ ...line, cells });
  }
  return joined;
}
