// Some files, XeTeX's above all, give no letter for a few glyphs, and a stray character stands
// in for each. The words that it appears in usually leave only one letter that it can be.
import { givenNames } from '../fields/given-names';
import {
  cities,
  commonWords,
  jobWords,
  organisationWords,
  schoolWords,
} from '../fields/vocabulary';
import { keyOf, phrases } from '../fields/words';
import { isRightToLeft } from './logical-order';
import type { Run } from './runs';

const alphabet = [...'ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی'];
const everydayWords = phrases(
  'یک، می، های، دیگر، همکار، یادگیری، شرکت‌های، تحصیلی، تحصیلات، آموزشی، تخصصی، صنعتی، اسلامی، فارسی، آشنایی، تکمیلی، فیزیک، مکانیک، الکترونیک، گرافیک، پایگاه، کارگاه، آزمایشگاه، گزارش، گواهینامه',
);
const knownWords = new Set(
  [
    everydayWords,
    commonWords,
    jobWords,
    organisationWords,
    schoolWords,
    cities,
    givenNames,
  ].flatMap((words) => [...words]),
);
const mostWordsTried = 200;

const isStray = (piece: string): boolean => /^[\u0100-\u05ff\p{Co}]$/u.test(piece);

/** For each stray, the Persian words in which it is the only one. */
function wordsByStray(runs: Run[]): Map<string, Set<string>> {
  const found = new Map<string, Set<string>>();
  for (const { pieces } of runs.filter((run) => run.pieces.some(isStray))) {
    const letters = pieces.map((piece) => (isStray(piece) || isRightToLeft(piece) ? piece : ' '));
    for (const word of letters.reverse().join('').split(' ')) {
      const [stray, ...others] = [...word].filter(isStray);
      if (!stray || others.length > 0 || word === stray) continue;
      found.set(stray, (found.get(stray) ?? new Set()).add(word));
    }
  }
  return found;
}

function letterFor(stray: string, words: string[]): string | undefined {
  // Long words weigh more, since a short one is completed by many letters.
  const [best, second] = alphabet
    .map((letter) => ({
      letter,
      weight: words
        .map((word) => keyOf(word.replace(stray, letter)))
        .reduce((sum, word) => sum + (knownWords.has(word) ? word.length : 0), 0),
    }))
    .sort((a, b) => b.weight - a.weight);
  return best && best.weight >= 5 && best.weight > (second?.weight ?? 0) * 2
    ? best.letter
    : undefined;
}

/** Puts letters in the place of the strays that can be worked out. */
export function nameUnmappedGlyphs(runs: Run[]): void {
  const letters = new Map(
    [...wordsByStray(runs)].map(([stray, words]) => [
      stray,
      letterFor(stray, [...words].slice(0, mostWordsTried)),
    ]),
  );
  if (letters.size === 0) return;
  for (const run of runs) run.pieces = run.pieces.map((piece) => letters.get(piece) ?? piece);
}
