import { fold } from '@jazb/core';

/** A phrase however it is spelt or spaced. */
export function keyOf(text: string): string {
  return fold(text).replaceAll(' ', '');
}

/** Looks up what a phrase means. Each meaning lists its phrases, parted by `|`. */
export function vocabulary<Meaning>(
  entries: (readonly [Meaning, string])[],
): (text: string) => Meaning | null {
  const meanings = new Map(
    entries.flatMap(([meaning, phrases]) =>
      phrases.split('|').map((phrase) => [keyOf(phrase), meaning] as const),
    ),
  );
  return (text) => meanings.get(keyOf(text)) ?? null;
}
