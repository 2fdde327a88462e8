// A query word matches from the start of a word and may run across spaces. So the index holds,
// for each word, the next eight letters of the text with its spaces removed, and a query is a
// prefix of one. The tokens are made here because the two databases split Persian differently.
import type { SearchTerm } from '@jazb/core';

const tokenLength = 8;
const nameMark = '@';
const wordEnd = '$';

export const fieldSeparator = ' | ';

function cut(letters: string): string {
  const start = letters.slice(0, tokenLength);
  // Only a letter that takes two code units needs the slow way of counting.
  return /[\ud800-\udfff]/.test(start) ? [...letters].slice(0, tokenLength).join('') : start;
}

function tokenAt(words: string[], index: number): string {
  let letters = '';
  for (let next = index; next < words.length && letters.length < tokenLength * 2; next++) {
    letters += words[next];
  }
  return cut(letters);
}

function tokensOf(foldedText: string): string[] {
  return foldedText.split(fieldSeparator).flatMap((field) => {
    const words = field.split(' ').filter(Boolean);
    return words.flatMap((word, index) => {
      const token = tokenAt(words, index);
      // As a prefix, the language C would match every word that starts with c.
      return word.length === 1 ? [token, word + wordEnd] : token;
    });
  });
}

/** Folded text holds no quote or backslash, so a token needs no escaping. */
export function toTsvector(nameText: string, wholeText: string): string {
  const tokens = [...tokensOf(nameText).map((token) => nameMark + token), ...tokensOf(wholeText)];
  return [...new Set(tokens)].map((token) => `'${token}'`).join(' ');
}

export function toTsquery(terms: SearchTerm[], isNameOnly: boolean): string {
  const mark = isNameOnly ? nameMark : '';
  const anyOf = ({ spellings, isWhole }: SearchTerm): string =>
    spellings
      .map((spelling) =>
        isWhole && spelling.length === 1
          ? `'${mark}${spelling}${wordEnd}'`
          : `'${mark}${cut(spelling)}':*`,
      )
      .join(' | ');
  return terms.map((term) => `(${anyOf(term)})`).join(' & ');
}

/** Whether the index alone cannot settle this term, and the text must be read. */
export function needsText({ spellings, isWhole, isExcluded }: SearchTerm): boolean {
  return isWhole || isExcluded || spellings.some((spelling) => spelling !== cut(spelling));
}
