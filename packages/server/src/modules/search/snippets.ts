import { fold, type SearchTerm } from '@jazb/core';
import type { Snippet } from '@jazb/core/contract/resumes';
import type { CompanyScope } from '../../platform/database/scope';
import { type Passage, searchableTextOf } from './searchable-text';

interface Word {
  start: number;
  end: number;
  folded: string;
}

interface Match {
  term: SearchTerm;
  first: number;
  last: number;
}

const maxSnippets = 2;
const wordsBefore = 5;
const wordsAfter = 12;

function wordsOf(text: string): Word[] {
  return [...text.matchAll(/[\p{L}\p{N}\p{M}\u200d]+[+#]*/gu)].map(({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
    folded: fold(word).replaceAll(' ', ''),
  }));
}

/** The last word that the spelling reaches from the first, if it matches there. */
function reach(words: Word[], first: number, spelling: string, isWhole: boolean): number | null {
  let letters = '';
  for (let last = first; last < words.length; last++) {
    letters += words[last]?.folded;
    if (isWhole ? letters === spelling : letters.startsWith(spelling)) return last;
    if (!spelling.startsWith(letters)) return null;
  }
  return null;
}

function matchesIn(words: Word[], terms: SearchTerm[]): Match[] {
  const matches: Match[] = [];
  for (const first of words.keys()) {
    for (const term of terms) {
      for (const spelling of term.spellings) {
        const last = reach(words, first, spelling, term.isWhole);
        if (last !== null) matches.push({ term, first, last });
      }
    }
  }
  return matches;
}

function partsOf(
  text: string,
  words: Word[],
  from: number,
  to: number,
  matches: Match[],
): Snippet['parts'] {
  const parts: Snippet['parts'] = [];
  const add = (more: string, isMatch: boolean): void => {
    const previous = parts.at(-1);
    if (previous?.isMatch === isMatch) previous.text += more;
    else if (more) parts.push({ text: more, isMatch });
  };
  const isMatched = (index: number): boolean =>
    index >= from && matches.some(({ first, last }) => first <= index && index <= last);

  if (from > 0) add('… ', false);
  words.slice(from, to + 1).forEach(({ start, end }, offset) => {
    const index = from + offset;
    const gap = offset > 0 ? text.slice(words[index - 1]?.end, start).replace(/\s+/g, ' ') : '';
    add(gap, isMatched(index - 1) && isMatched(index));
    add(text.slice(start, end), isMatched(index));
  });
  if (to < words.length - 1) add(' …', false);
  return parts;
}

/** Where to cut, so as not to part a word from the one that it is half-spaced to. */
function edgeOf(text: string, words: Word[], index: number, way: 1 | -1): number {
  const word = words[index];
  const beside = word && text[way > 0 ? word.end : word.start - 1];
  return beside === '\u200c' && words[index + way] ? index + way : index;
}

/** Folding a passage whole is far quicker than word by word, and most hold no term. */
function mayHoldAny(text: string, terms: Set<SearchTerm>): boolean {
  const letters = fold(text).replaceAll(' ', '');
  return [...terms].some(({ spellings }) => spellings.some((each) => letters.includes(each)));
}

/** Each snippet shows a term that the ones before it did not. */
function snippetsIn(passages: Passage[], terms: SearchTerm[]): Snippet[] {
  const unshown = new Set(terms);
  const snippets: Snippet[] = [];
  for (const { place, text } of passages) {
    if (unshown.size === 0) break;
    if (!mayHoldAny(text, unshown)) continue;
    const words = wordsOf(text);
    const matches = matchesIn(words, terms);
    for (const { term, first, last } of matches) {
      if (!unshown.has(term)) continue;
      const from = edgeOf(text, words, Math.max(0, first - wordsBefore), -1);
      const to = edgeOf(text, words, last + wordsAfter, 1);
      const shown = matches.filter((match) => match.last >= from && match.first <= to);
      for (const match of shown) unshown.delete(match.term);
      snippets.push({ place, parts: partsOf(text, words, from, to, shown) });
      if (snippets.length === maxSnippets) return snippets;
    }
  }
  return snippets;
}

export async function snippetsOf(
  scope: CompanyScope,
  resumeIds: number[],
  terms: SearchTerm[],
): Promise<Map<number, Snippet[]>> {
  const wanted = terms.filter(({ isExcluded }) => !isExcluded);
  const texts = wanted.length > 0 ? await searchableTextOf(scope, resumeIds) : [];
  return new Map(texts.map(({ id, passages }) => [id, snippetsIn(passages, wanted)]));
}
