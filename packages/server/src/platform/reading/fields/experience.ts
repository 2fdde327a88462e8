import { fold } from '@jazb/core';
import type { RecordRow } from '@jazb/core/application';
import { type Period, takePeriod } from './period';
import { cities, jobWords, organisationWords } from './vocabulary';
import { keyOf, mentions, partsOf, phrases, trimmed, wordCount } from './words';

/** What the line or lines that head a position say. */
interface Head {
  title?: string;
  company?: string;
  period?: Period;
}

const terms = phrases('تمام وقت، پاره وقت، پروژه‌ای، قراردادی، full time, part time, contract');
const label =
  /^(?:سمت|عنوان شغلی|عنوان|نام شرکت|شرکت|محل کار|سازمان|مدت همکاری|position|title|company) ?: ?/i;
const bullet = /^[•·▪■●○◦*–-]|[•▪●]$/;
const at = / (?:در|at|@) | (?=شرکت )/;
const longestDescription = 2000;

/** Persian puts the noun of a title first, but for titles that it took from English. */
function isTitle(part: string): boolean {
  const words = fold(part).split(' ');
  if (words.length > 7 || organisationWords.has(words[0] ?? '')) return false;
  if (/^[a-z]/.test(words[0] ?? '') || words.length === 2) return mentions(part, jobWords);
  return jobWords.has(words[0] ?? '') || jobWords.has(words.slice(0, 2).join(''));
}

/** Null for a line of prose. */
function headOf(line: string): Head | null {
  const { period, rest } = takePeriod(line);
  const parts = partsOf(rest)
    .map((part) => part.replace(label, ''))
    .flatMap((part) => (isTitle(part.split(at)[0] ?? '') ? part.split(at) : part))
    .map(trimmed)
    .filter((part) => /\p{L}/u.test(part) && !cities.has(keyOf(part)) && !terms.has(keyOf(part)));
  const named = parts.find((part) => !isTitle(part) && mentions(part, organisationWords));
  // Beside a company, a short phrase is a title even if we do not know it.
  const title =
    parts.find(isTitle) ??
    (named && parts.length === 2 ? parts.find((part) => part !== named) : undefined);
  const others = parts.filter((part) => part !== title);
  const isProse =
    others.length > 2 ||
    parts.some((part) => wordCount(part) > (part === title ? 7 : 6) || /[:@]/.test(part));
  if (isProse || (bullet.test(line) && !(title && period))) return null;
  const company = named ?? others[0];
  return { ...(title && { title }), ...(company && { company }), ...(period && { period }) };
}

/** The most lines from `start`, up to three, that add to one another without repeating. */
function headAt(heads: (Head | null)[], start: number): { head: Head; length: number } {
  const head: Head = {};
  let length = 0;
  for (const next of heads.slice(start, start + 3)) {
    if (!next || Object.keys(next).some((key) => key in head)) break;
    Object.assign(head, next);
    length++;
  }
  return { head, length };
}

/** A position is a title and a company, vouched for by dates or by a word such as شرکت. */
export function findExperience(lines: string[]): RecordRow[] {
  const heads = lines.map(headOf);
  const positions: (Head & { duties: string[] })[] = [];
  let duties: string[] = [];
  // A resume lists every position in the same order, so the first shows how each begins.
  let opening: string[] | undefined;
  for (let index = 0; index < lines.length; ) {
    const { head, length } = headAt(heads, index);
    const keys = Object.keys(heads[index] ?? {});
    const opensAlike = !opening || keys.some((key) => opening?.includes(key));
    const isVouched = head.period || mentions(head.company ?? '', organisationWords);
    if (head.title && head.company && isVouched && opensAlike) {
      opening ??= keys;
      duties = [];
      positions.push({ ...head, duties });
      index += length;
    } else {
      // Dates begin a position that we could not read, and what follows is not the last one's.
      if (heads[index]?.period) duties = [];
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
