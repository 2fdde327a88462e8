import { toLatinDigits } from '@jazb/core';
import type { StoredDetails } from '../resumes/tables';

const hidden = '•••';

const contactPattern = new RegExp(
  [
    // An email address or a handle.
    /[\w.+-]{0,64}@[\w.-]+/,
    /(https?:\/\/)?(www\.)?\b(t\.me|wa\.me|(linkedin|instagram|eitaa)\.com|ble\.ir)\/\S+/,
    // A phone number may be spaced at will. Years, which start with 1 or 2, are not one.
    /(?<!\d)(\+|(?=[09]))\d([\s()\u200c-\u200f.-]{0,3}\d){9,13}/,
    // A local number, or a national code.
    /\d{8,}|\d{3}-\d{6}-\d/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
);

/** Candidates write their number into any box that they are given. */
export function hideContacts(text: string): string {
  let shown = '';
  let position = 0;
  // Latin digits take the places of the others one for one, so positions carry over.
  for (const { 0: match, index } of toLatinDigits(text).matchAll(contactPattern)) {
    shown += text.slice(position, index) + hidden;
    position = index + match.length;
  }
  return shown + text.slice(position);
}

export function recordsForGuest({
  links: _links,
  ...sections
}: StoredDetails['records']): StoredDetails['records'] {
  const hideIn = (row: Record<string, string | number | null>): typeof row =>
    Object.fromEntries(
      Object.entries(row).map(([key, cell]) => [
        key,
        typeof cell === 'string' ? hideContacts(cell) : cell,
      ]),
    );
  return Object.fromEntries(Object.entries(sections).map(([key, rows]) => [key, rows.map(hideIn)]));
}
