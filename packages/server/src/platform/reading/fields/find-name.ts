import { labelledName } from './labelled-name';
import {
  couldBeName,
  nameWords,
  type PersonName,
  splitName,
  startsWithGivenName,
} from './person-name';
import { bodySize, type SectionLine } from './sections';
import { spellsName } from './sounds';
import { jobWords } from './vocabulary';
import { keyOf, mentions, partsOf, phrases } from './words';

interface Candidate {
  words: string[];
  size: number;
  line: SectionLine;
}

const introduction =
  /(?:^|[ ،])(?:اینجانب|من|I am|I'm|My name is) (.{5,40}?)(?: هستم| متولد| فرزند| دارای| and |[،,.]|$)/;
const aboutOthers = phrases('معرف، پدر، همسر، استاد راهنما، کارفرما، reference, referee, advisor');
const certainScore = 4;

/** A job title often follows the name with nothing between them. */
function beforeJobTitle(words: string[]): string[] {
  const at = words.findIndex((word, index) => index >= 2 && jobWords.has(keyOf(word)));
  return at > 0 && at < words.length - 1 ? words.slice(0, at) : words;
}

function candidatesOf(lines: SectionLine[], body: number): Candidate[] {
  return lines.flatMap((line, index) =>
    line.cells.flatMap(({ text, size }) => {
      const spoken = introduction.exec(text)?.[1];
      const parts = spoken ? [spoken] : partsOf(text.replace(/^(رزومه|resume|cv) ?:/i, ''));
      const names = parts.slice(0, 2).map((part) => beforeJobTitle(nameWords(part)));
      // A large name may be set on two lines, with small print beside it.
      const below = lines
        .slice(index + 1, index + 4)
        .flatMap(({ cells }) => cells)
        .find((cell) => size > body * 1.4 && Math.abs(cell.size - size) < size * 0.1);
      const rest = nameWords(below?.text ?? '');
      const [first = []] = names;
      if (parts.length === 1 && first.length > 0 && couldBeName(rest) && rest.length <= 2) {
        names.unshift([...first, ...rest]);
      }
      return names.map((words) => ({ words, size, line }));
    }),
  );
}

/** No one sign is enough: a job title can be the largest line, and a referee has a real name. */
function prominentName(lines: SectionLine[], emails: string[]): PersonName | null {
  const body = bodySize(lines);
  const firstPage = lines.filter(({ page }) => page === lines[0]?.page).slice(0, 150);
  const candidates = candidatesOf(firstPage, body).filter(
    ({ words, line }) =>
      words.length >= 2 && couldBeName(words) && !mentions(line.text, aboutOthers),
  );
  const largest = Math.max(...firstPage.flatMap(({ cells }) => cells.map(({ size }) => size)));
  const scoreOf = ({ words, size, line }: Candidate): number => {
    const standsOut = size > body * 1.15;
    const isOwnSection = line.section === 'top' || line.section === 'personal';
    const isLatin = /^[a-z]/i.test(words.join(''));
    return (
      (standsOut ? 1 : 0) +
      (standsOut && size > largest - 0.1 ? 2 : 0) +
      (firstPage.indexOf(line) < 3 || line.startsBlock ? 1 : 0) +
      (startsWithGivenName(words) ? 3 : 0) +
      (emails.some((email) => spellsName(email, words)) ? (isLatin ? 3 : 2.5) : 0) -
      (isOwnSection || standsOut || introduction.test(line.text) ? 0 : 3)
    );
  };
  const [best] = candidates
    .map((candidate) => ({ ...candidate, score: scoreOf(candidate) }))
    .sort((a, b) => b.score - a.score);
  return best && best.score >= certainScore ? splitName(best.words) : null;
}

export function findName(lines: SectionLine[], emails: string[]): PersonName | null {
  const own = lines.filter(({ section }) => section === 'top' || section === 'personal');
  return (
    labelledName(own.slice(0, 150)) ??
    prominentName(
      lines.filter(({ section, cells }) => section !== 'references' || (cells[0]?.size ?? 0) > 18),
      emails,
    )
  );
}
