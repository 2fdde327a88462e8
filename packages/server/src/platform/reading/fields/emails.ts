import { toLatinDigits } from '@jazb/core';
import type { Line } from '../line';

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

/** A narrow column breaks a long address wherever it runs out of room. */
export function joinBrokenEmails(lines: Line[]): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    const previous = joined.at(-1);
    const head = previous?.cells.at(-1);
    const tail = line.cells.length === 1 ? line.cells[0] : undefined;
    // An icon may stand at either end.
    const text = head?.text.replace(/ \p{So}$/u, '') ?? '';
    const start = text.split(/[ :]/).at(-1) ?? '';
    // A sentence may go on after the address, but only a hyphen then vouches for the break.
    const end = start.endsWith('-') ? /^\S*[a-z]/.exec(tail?.text ?? '')?.[0] : tail?.text;
    if (
      previous &&
      head &&
      tail &&
      isBrokenAddress(toLatinDigits(start), toLatinDigits(end ?? ''))
    ) {
      const cells = previous.cells.with(-1, { ...head, text: text + tail.text });
      joined[joined.length - 1] = { ...previous, cells };
    } else joined.push(line);
  }
  return joined;
}
