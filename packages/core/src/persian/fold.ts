import { cleanTyped } from './digits';

const sameLetter: Record<string, string> = {
  ي: 'ی',
  ى: 'ی',
  ك: 'ک',
  ة: 'ه',
  ە: 'ه',
  ھ: 'ه',
  ٱ: 'ا',
};

/** Most single words are already folded, and snippets fold thousands of them. */
const foldedWord = /^[a-z0-9ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی]+$/;

/**
 * Text as it is compared, never as it is stored: lower-case words separated by single spaces,
 * with one spelling for each letter and digit. A half-space separates words as a space does.
 */
export function fold(text: string): string {
  if (foldedWord.test(text)) return text;
  const letters = cleanTyped(text.normalize('NFKD'))
    .toLowerCase()
    // Decomposition has turned madda and hamza into marks, so they leave with the vowels.
    .replace(/\p{M}|ـ|\u200d/gu, '')
    .replace(/[يىكةەھٱ]/g, (letter) => sameLetter[letter] ?? letter);
  // A trailing + or # is part of the word: C, C++ and C# are different skills.
  return (letters.match(/[\p{L}\p{N}]+(?:[+#]+(?![\p{L}\p{N}+#]))?/gu) ?? []).join(' ');
}
