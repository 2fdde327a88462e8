// Persian leaves out its short vowels, and everyone puts them back differently in Latin letters.
import { keyOf } from './words';

const spellings: Record<string, string> = {
  ا: 'a{1,2}',
  ب: 'b',
  پ: 'p',
  ت: 't',
  ث: 's',
  ج: 'd?j|g',
  چ: 'ch',
  ح: 'h',
  خ: 'kh|x',
  د: 'd',
  ذ: 'z',
  ر: 'r',
  ز: 'z',
  ژ: 'zh|j',
  س: 's',
  ش: 'sh',
  ص: 's',
  ض: 'z',
  ط: 't',
  ظ: 'z',
  ع: '',
  غ: 'gh|q',
  ف: 'f|ph',
  ق: 'gh|q|g',
  ک: 'k|c',
  گ: 'g',
  ل: 'l',
  م: 'm',
  ن: 'n',
  و: 'v|w|oo|ou|ow|o|u',
  ه: 'h',
  ی: 'y|ee|i',
};
const vowel = '[aeiou]?';

/** A pattern for the usual Latin spellings of a word. A Latin word is its own spelling. */
export function latinPattern(word: string): string {
  const letters = [...keyOf(word)];
  if (letters.every((letter) => /[a-z]/.test(letter))) return letters.join('');
  return letters
    .map((letter, index) => {
      const isLast = index === letters.length - 1;
      if (index === 0 && 'اع'.includes(letter)) return vowel;
      if (isLast && letter === 'ه') return '(?:h|e)';
      // Consonants are often doubled, as in Mohammad.
      const spelling = `(?:${spellings[letter] ?? ''}){1,2}`;
      if (isLast) return letter === 'ی' ? `(?:${spelling}|a)` : spelling;
      return letter === 'ا' ? spelling : spelling + vowel;
    })
    .join('');
}

/** Whether an address such as `n.farahmandi72@…` spells one of the words. */
export function spellsName(email: string, words: string[]): boolean {
  const address = email.split('@')[0]?.replace(/[^a-z]/g, '') ?? '';
  return words
    .filter((word) => word.length <= 15)
    .some((word) => (new RegExp(latinPattern(word)).exec(address)?.[0].length ?? 0) >= 4);
}
