import { fold } from './fold';

const maxQueryWords = 12;

function ignoringSpaces(word: string): string {
  return [...word].map((letter) => (letter === '+' ? '[+]' : letter)).join(' ?');
}

/**
 * One regular expression for each word of a query, all of which must match the folded text.
 * They mean the same to JavaScript and to PostgreSQL.
 *
 * A word matches the start of a word, and may run across spaces, because Persian compounds are
 * written joined, spaced or half-spaced at will. A single Latin letter matches only itself.
 */
export function searchPatterns(query: string): string[] {
  const words = fold(query).split(' ').filter(Boolean).slice(0, maxQueryWords);
  return words.map((word, index) => {
    const previous = words[index - 1];
    const start = previous ? `(^| |${ignoringSpaces(previous)})` : '(^| )';
    const end = /^[a-z]$/.test(word) ? '( |$)' : '';
    return start + ignoringSpaces(word) + end;
  });
}

export function matchesSearch(query: string, text: string): boolean {
  const folded = fold(text);
  return searchPatterns(query).every((pattern) => new RegExp(pattern, 'u').test(folded));
}
