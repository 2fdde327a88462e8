// Persian leaves out its vowels, so a name and its Latin spelling are compared by consonants.
import { fold } from '@jazb/core';

const persianSounds: Record<string, string> = {
  b: 'ب',
  p: 'پ',
  t: 'تط',
  s: 'ثسصش',
  j: 'جژ',
  k: 'کخچ',
  d: 'د',
  z: 'ذزضظ',
  r: 'ر',
  g: 'غقگ',
  f: 'ف',
  l: 'ل',
  m: 'م',
  n: 'ن',
};
const soundOfLetter = new Map(
  Object.entries(persianSounds).flatMap(([sound, letters]) =>
    [...letters].map((letter) => [letter, sound] as const),
  ),
);

function consonantsOf(text: string): string {
  return [...fold(text).replaceAll('zh', 'j').replace(/[cx]/g, 'k').replaceAll('q', 'g')]
    .map(
      (letter) => soundOfLetter.get(letter) ?? (Object.hasOwn(persianSounds, letter) ? letter : ''),
    )
    .join('')
    .replace(/(.)\1+/g, '$1');
}

/** Whether an address such as `n.farahmandi72@…` spells a word of the name. */
export function spellsName(email: string, words: string[]): boolean {
  const address = consonantsOf(email.split('@')[0] ?? '');
  return [...words, words.join('')]
    .map(consonantsOf)
    .some((word) => word.length >= 3 && address.includes(word));
}
