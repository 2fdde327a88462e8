import { fold } from '@jazb/core';
import type { RecordRow } from '@jazb/core/application';
import { type Period, takePeriod } from './period';
import { cities, jobWords, organisationWords } from './vocabulary';
import { keyOf, mentions, partsOf, phrases, trimmed, wordCount } from './words';

interface Facts {
  title?: string;
  company?: string;
  period?: Period;
}

const terms = phrases('تمام وقت، پاره وقت، پروژه‌ای، قراردادی، full time, part time, contract');
const label =
  /^(?:سمت|عنوان شغلی|عنوان|نام شرکت|شرکت|محل کار|سازمان|مدت همکاری|position|title|company) ?: ?/i;
const bullet = /^[•·▪■●○◦*–-]|[•▪●]$/;
const longestDescription = 2000;

function isTitle(part: string): boolean {
  const words = fold(part).split(' ');
  const isLatin = /^[a-z]/.test(words[0] ?? '');
  return (
    words.length <= 7 &&
    mentions(isLatin ? part : words.slice(0, 2).join(' '), jobWords) &&
    (isLatin || jobWords.has(words[0] ?? '') || jobWords.has(words.slice(0, 2).join('')))
  );
}

/** What a line says if it could head a position, and null if it is prose. */
function factsOf(line: string): Facts | null {
  const { period, rest } = takePeriod(line);
  const parts = partsOf(rest)
    .map((part) => part.replace(label, ''))
    .flatMap((part) =>
      isTitle(part.split(/ (?:در|at|@) /)[0] ?? '') ? part.split(/ (?:در|at|@) | (?=شرکت )/) : part,
    )
    .map(trimmed)
    .filter((part) => /\p{L}/u.test(part) && !cities.has(keyOf(part)) && !terms.has(keyOf(part)));
  const title = parts.find(isTitle);
  const others = parts.filter((part) => part !== title);
  const isProse =
    others.length > 2 || others.some((part) => wordCount(part) > 6 || /[:@]/.test(part));
  if (isProse || (bullet.test(line) && !(title && period))) return null;
  const company = others.find((part) => mentions(part, organisationWords)) ?? others[0];
  return { ...(title && { title }), ...(company && { company }), ...(period && { period }) };
}

/** The most lines from `start`, up to three, that add to one another without repeating. */
function headAt(facts: (Facts | null)[], start: number): { head: Facts; length: number } {
  const head: Facts = {};
  let length = 0;
  for (const next of facts.slice(start, start + 3)) {
    if (!next || Object.keys(next).some((key) => key in head)) break;
    Object.assign(head, next);
    length++;
  }
  return { head, length };
}

/** A position is a title and a company, vouched for by dates or by a word such as شرکت. */
export function findExperience(lines: string[]): RecordRow[] {
  const facts = lines.map(factsOf);
  const positions: (Facts & { duties: string[] })[] = [];
  let duties: string[] = [];
  // A resume lists every position in the same order, so the first shows how each begins.
  let opening: string[] | undefined;
  for (let index = 0; index < lines.length; ) {
    const { head, length } = headAt(facts, index);
    const keys = Object.keys(facts[index] ?? {});
    const opensAlike = !opening || keys.some((key) => opening?.includes(key));
    const isVouched = head.period || mentions(head.company ?? '', organisationWords);
    if (head.title && head.company && isVouched && opensAlike) {
      opening ??= keys;
      duties = [];
      positions.push({ ...head, duties });
      index += length;
    } else {
      // Dates begin a position that we could not read, and what follows is not the last one's.
      if (facts[index]?.period) duties = [];
      else duties.push(trimmed(lines[index] ?? '').replaceAll('\t', ' '));
      index++;
    }
  }
  return positions.map(({ title = '', company = '', period, duties }) => ({
    title,
    company,
    startYear: period?.years[0] ?? null,
    endYear: period?.years[1] ?? null,
    description: [...duties.join('\n')].slice(0, longestDescription).join('') || null,
  }));
}
