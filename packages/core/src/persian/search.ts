import { stripMarks } from './digits';
import { fold } from './fold';

/**
 * One thing that a query asks for. It is met where one of its spellings starts a word of the
 * folded text. A spelling may run across spaces, because Persian compounds are written joined,
 * spaced or half-spaced at will.
 */
export interface SearchTerm {
  /** Folded, and without spaces. */
  spellings: string[];
  /** It must also end a word: a phrase, or a single Latin letter. */
  isWhole: boolean;
  isExcluded: boolean;
}

const maxTerms = 12;
const maxSpellingLength = 100;
const chunkPattern = /((?<!\S)-)?(?:["«“”]([^"«»“”]+)["»“”]|([^\s"«»“”]+))/g;

function termOf(spellings: string[], isPhrase: boolean, isExcluded: boolean): SearchTerm {
  const isWhole = isPhrase || /^[a-z]$/.test(spellings[0] ?? '');
  return {
    spellings: spellings.map((spelling) => [...spelling].slice(0, maxSpellingLength).join('')),
    isWhole: isWhole && spellings.every(({ length }) => length <= maxSpellingLength),
    isExcluded,
  };
}

/** Words must all be there, `"a phrase"` as it stands, and `-a` or `-"a phrase"` not at all. */
export function parseSearch(query: string): SearchTerm[] {
  const terms: SearchTerm[] = [];
  let spellings: string[] = [];
  for (const [, minus, phrase, plain] of stripMarks(query).matchAll(chunkPattern)) {
    const words = fold(phrase ?? plain ?? '')
      .split(' ')
      .filter(Boolean);
    if (words.length > 0 && (minus || phrase)) {
      terms.push(termOf([words.join('')], Boolean(phrase), Boolean(minus)));
      spellings = [];
      continue;
    }
    for (const word of words) {
      // The text may have joined this word to the ones before it.
      spellings = [word, ...spellings.slice(0, 3).map((earlier) => earlier + word)];
      terms.push(termOf(spellings, false, false));
    }
  }
  return terms.slice(0, maxTerms);
}

/** A regular expression over folded text, which means the same to JavaScript and PostgreSQL. */
export function searchPattern({ spellings, isWhole }: SearchTerm): string {
  const ignoringSpaces = spellings.map((spelling) =>
    [...spelling].map((letter) => (letter === '+' ? '[+]' : letter)).join(' ?'),
  );
  return `(^| )(${ignoringSpaces.join('|')})${isWhole ? '( |$)' : ''}`;
}

export function matchesSearch(query: string, text: string): boolean {
  const folded = fold(text);
  return parseSearch(query).every(
    (term) => new RegExp(searchPattern(term), 'u').test(folded) !== term.isExcluded,
  );
}
