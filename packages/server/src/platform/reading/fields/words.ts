import { fold } from '@jazb/core';

/** A phrase as it is looked up: folded, and with no spaces, since people disagree on them. */
export function keyOf(text: string): string {
  return fold(text).replaceAll(' ', '');
}

/** Phrases that are separated by commas or new lines, as keys. */
export function phrases(list: string): Set<string> {
  return new Set(
    list
      .split(/[,،\n]/)
      .map(keyOf)
      .filter(Boolean),
  );
}

/** Whether a word of the text, or two neighbours together, is among the phrases. */
export function mentions(text: string, among: Set<string>): boolean {
  const words = fold(text).split(' ');
  return words.some((word, index) => among.has(word) || among.has(word + words[index + 1]));
}

export function wordCount(text: string): number {
  return text.split(' ').length;
}

/** A field is typed again by nobody, so it gets the Persian forms of the letters. */
export function withPersianLetters(text: string): string {
  return text.replace(/[يى]/g, 'ی').replace(/ك/g, 'ک');
}

const edge = /[\s\u200c•·▪■●○◦♦◆►▸✓✔★☆*|:;؛,،/–—-]/;

/** Without the bullets and punctuation at its ends. */
export function trimmed(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && edge.test(text[start] ?? '')) start++;
  while (end > start && (edge.test(text[end - 1] ?? '') || text[end - 1] === '.')) end--;
  return text.slice(start, end);
}

/** The items of a line that lists several things. */
export function partsOf(text: string): string[] {
  return text
    .split(/[\t|•·▪●،,;؛]| [–—/-] /)
    .map(trimmed)
    .filter(Boolean);
}
