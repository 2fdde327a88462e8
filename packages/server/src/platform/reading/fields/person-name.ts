import {
  familyNameEndings,
  givenNameEndings,
  givenNamePrefixes,
  givenNames,
  leadingNames,
  trailingNames,
} from './given-names';
import { headingOf } from './headings';
import { latinPattern } from './latin-spelling';
import { cities, commonWords, jobWords, organisationWords, schoolWords } from './vocabulary';
import { keyOf, mentions, phrases, trimmed, withPersianLetters } from './words';

export interface PersonName {
  firstName: string;
  lastName: string;
}

const titles = phrases(
  'رزومه، رزومه‌ی، کاری، مهندس، دکتر، آقای، خانم، جناب، سرکار، اینجانب، mr, mrs, ms, miss, dr, eng, prof, resume, cv, curriculum, vitae, of',
);
const afterwords = phrases('رزومه، resume, cv, phd, msc, mba, pmp');
const notInNames = new Set([...commonWords, ...jobWords, ...organisationWords, ...schoolWords]);

function inNameCase(word: string): string {
  if (word !== word.toUpperCase() && word !== word.toLowerCase()) return word;
  return word.toLowerCase().replace(/(?<!\p{L})\p{L}/gu, (letter) => letter.toUpperCase());
}

/** The words of a text that could be all or part of a name, without titles. Otherwise none. */
export function nameWords(text: string): string[] {
  if (text.length > 80) return [];
  const words = trimmed(withPersianLetters(text).replace(/\(.*\)/, ''))
    .replace(/^(dr|mrs?|ms|eng)\./i, '$1 ')
    .split(/ +/);
  while (titles.has(keyOf(words[0] ?? ''))) words.shift();
  while (afterwords.has(keyOf(words.at(-1) ?? ''))) words.pop();
  const isSpelt = words.every((word) => /^\p{L}[\p{L}\p{M}\u200c'’.-]*$/u.test(word));
  return isSpelt && words.length <= 6 ? words.map(inNameCase) : [];
}

let latinGivenName: RegExp | undefined;

function isGivenName(key: string): boolean {
  if (!/^[a-z]{3,15}$/.test(key)) return givenNames.has(key);
  latinGivenName ??= new RegExp(`^(?:${[...givenNames].map(latinPattern).join('|')})$`);
  return latinGivenName.test(key);
}

export function startsWithGivenName(words: string[]): boolean {
  const [first = '', second = ''] = words.map(keyOf);
  const isCompound = [...leadingNames, ...givenNamePrefixes].some(
    (lead) => first.startsWith(lead) && isGivenName(first.slice(lead.length)),
  );
  return (
    isCompound ||
    isGivenName(first) ||
    givenNames.has(first + second) ||
    givenNamePrefixes.has(first) ||
    givenNameEndings.has(second) ||
    /^عبدال|^abdol|.(الله|الدین|سادات|ollah)$/.test(first)
  );
}

export function endsLikeFamilyName(words: string[]): boolean {
  const last = keyOf(words.at(-1) ?? '');
  return (
    !givenNames.has(last) &&
    (/(ی|ان|i|ian)$/.test(last) || [...familyNameEndings].some((ending) => last.endsWith(ending)))
  );
}

/** Whether the words could be a person's name rather than a title, a place or a heading. */
export function couldBeName(words: string[]): boolean {
  const text = words.join(' ');
  if (words.length === 0 || headingOf(text) || cities.has(keyOf(words[0] ?? ''))) return false;
  // Family names come from trades and everyday words too: رضا معمار, مینا خدا بنده.
  if (
    !/[a-z]/i.test(text) &&
    startsWithGivenName(words) &&
    words.length <= countGivenWords(words) + 2
  )
    return true;
  return !words.some((word) => notInNames.has(keyOf(word))) && !mentions(text, jobWords);
}

function countGivenWords(words: string[]): number {
  const keys = words.map(keyOf);
  const key = (index: number): string => keys[index] ?? '';
  const leavesFamilyName = (count: number): boolean =>
    count < keys.length && !familyNameEndings.has(key(count));
  let count = givenNamePrefixes.has(key(0)) && keys.length > 2 ? 2 : 1;
  const isCompound =
    (leadingNames.has(key(count - 1)) && trailingNames.has(key(count))) ||
    givenNames.has(key(count - 1) + key(count));
  if (isCompound && leavesFamilyName(count + 1)) count++;
  if (givenNameEndings.has(key(count)) && leavesFamilyName(count + 1)) count++;
  return count;
}

export function splitName(words: string[], count = countGivenWords(words)): PersonName | null {
  if (count >= words.length) return null;
  return { firstName: words.slice(0, count).join(' '), lastName: words.slice(count).join(' ') };
}
