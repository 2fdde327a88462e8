// Seeded damage to files and texts, for the readers that must survive anything.
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

const splinters = [
  ...[
    '\0',
    '\ud800',
    '\u202e',
    'ﷺ',
    '\r',
    '\n',
    '\t',
    '"',
    ',',
    '<',
    '>',
    '</',
    '&#0;',
    '&#xD800;',
  ],
  ...[
    '&#99999999;',
    '&x;',
    '_x0000_',
    '_xD800_',
    '-1',
    '1e999',
    '99999999999',
    '__proto__',
    '=?',
    '',
  ],
];

const edit = fc.tuple(fc.noBias(fc.nat()), fc.nat(6), fc.constantFrom(...splinters));

/** A function that replaces a few short stretches of a text. */
export const damage = fc.array(edit, { minLength: 1, maxLength: 4 }).map((edits) =>
  Object.assign(
    (text) =>
      edits.reduce((sofar, [place, length, splinter]) => {
        const at = place % (sofar.length + 1);
        return sofar.slice(0, at) + splinter + sofar.slice(at + length);
      }, text),
    { toString: () => JSON.stringify(edits) },
  ),
);

export const damageBytes = (bytes, harm) => Buffer.from(harm(bytes.toString('latin1')), 'latin1');

/** The archive stays sound, so that the damage reaches what reads its parts. */
export function damagePart(archive, name, harm) {
  const parts = unzipSync(archive);
  parts[name] = strToU8(harm(strFromU8(parts[name])));
  return Buffer.from(zipSync(parts, { level: 0 }));
}

/** Every text in a value that PostgreSQL would refuse. */
export function unstorableIn(value) {
  if (typeof value === 'string') return /[\0\p{Cs}]/u.test(value) ? [value] : [];
  return typeof value === 'object' ? Object.values(value ?? {}).flatMap(unstorableIn) : [];
}
