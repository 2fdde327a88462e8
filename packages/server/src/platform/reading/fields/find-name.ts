import { labelledName } from './labelled-name';
import { spellsName } from './latin-spelling';
import {
  couldBeName,
  endsLikeFamilyName,
  nameWords,
  type PersonName,
  splitName,
  startsWithGivenName,
} from './person-name';
import { bodySize, isOwnSection, type SectionLine } from './sections';
import { jobWords } from './vocabulary';
import { keyOf, mentions, partsOf, phrases } from './words';

interface Candidate {
  words: string[];
  size: number;
  line: SectionLine;
  /** When the name is set on two lines, how many words the first has. */
  givenWords?: number;
}

const introduction =
  /(?:^|[ ،])(?:اینجانب|من|I am|I['’]m|My name is) (.{5,40}?)(?: هستم| متولد| فرزند| دارای| and |[،,.]|$)/;
/** «من» and «اینجانب» may go on to a trade, but only a name comes before one's birth or father. */
const formalIntroduction = /اینجانب .{5,40}? (?:متولد|فرزند) |My name is /;
const aboutOthers = phrases(
  'معرف، پدر، همسر، استاد راهنما، کارفرما، جناب، سرکار، محترم، حضور، reference, referee, advisor, dear',
);
const linesSearched = 150;
const certainScore = 4;

/** A job title often follows the name with nothing between them. */
function beforeJobTitle(words: string[]): string[] {
  const at = words.findIndex((word, index) => index >= 2 && jobWords.has(keyOf(word)));
  return at > 0 && at < words.length - 1 ? words.slice(0, at) : words;
}

function candidatesOf(lines: SectionLine[], body: number): Candidate[] {
  return lines.flatMap((line, index) =>
    line.cells.slice(0, 4).flatMap(({ text, size }): Candidate[] => {
      const spoken = introduction.exec(text)?.[1];
      const parts = spoken ? [spoken] : partsOf(text.replace(/^(رزومه|resume|cv) ?:/i, ''));
      const names = parts
        .slice(0, 2)
        .map((part) => ({ words: beforeJobTitle(nameWords(part)), size, line }));
      // A large name may be set on two lines, with small print beside it.
      const below = lines
        .slice(index + 1, index + 4)
        .flatMap(({ cells }) => cells)
        .find((cell) => size > body * 1.4 && Math.abs(cell.size - size) < size * 0.1);
      const [first, rest] = [names[0]?.words ?? [], nameWords(below?.text ?? '')];
      const isWholeAlready =
        first.length > 1 && endsLikeFamilyName(first) && !endsLikeFamilyName(rest);
      if (parts.length > 1 || first.length === 0 || !couldBeName(rest) || isWholeAlready)
        return names;
      const isGivenAbove =
        (splitName([...first, 'x'])?.lastName ?? '') === 'x' || first.length === 1;
      return [
        {
          words: [...first, ...rest],
          size,
          line,
          givenWords: isGivenAbove ? first.length : undefined,
        },
      ];
    }),
  );
}

/** No one sign is enough: a job title can be the largest line, and a referee has a real name. */
function prominentName(lines: SectionLine[], emails: string[]): PersonName | null {
  const body = bodySize(lines);
  const isResume = lines.some((line) => !isOwnSection(line));
  const top = lines.filter(({ page }) => page === lines[0]?.page).slice(0, linesSearched);
  const largest = Math.max(
    ...top.flatMap(({ cells }) => cells.slice(0, 4).map(({ size }) => size)),
  );
  const scoreOf = ({ words, size, line }: Candidate): number => {
    const standsOut = size > body * 1.15;
    const index = top.indexOf(line);
    const isAboveContacts = top
      .slice(index, index + 4)
      .some(({ text }) => /@|\p{Nd}{7}/u.test(text));
    const signs: [boolean, number][] = [
      [standsOut, 1],
      [standsOut && size > largest - 0.1, isResume ? 2 : 0.5],
      [index < 3 || Boolean(line.startsBlock), 1],
      [index === 0 && isAboveContacts, 1.5],
      [introduction.test(line.text), 2],
      [formalIntroduction.test(line.text), 3],
      [startsWithGivenName(words), 3],
      [endsLikeFamilyName(words), isResume ? 1.5 : 0.5],
      [emails.some((email) => spellsName(email, words)), 3],
      [!isOwnSection(line) && !standsOut && !introduction.test(line.text), -4],
      [words.length > 3 && !startsWithGivenName(words), -1],
    ];
    return signs.reduce((score, [holds, weight]) => score + (holds ? weight : 0), 0);
  };
  const [best] = candidatesOf(top, body)
    .filter(
      ({ words, line }) =>
        words.length >= 2 && couldBeName(words) && !mentions(line.text, aboutOthers),
    )
    .map((candidate) => ({ ...candidate, score: scoreOf(candidate) }))
    .sort((a, b) => b.score - a.score);
  // In small print, a street or a school is named after somebody too.
  const isPlaced =
    best && (best.size > body * 1.15 || best.score > 4.5 || top.indexOf(best.line) < 3);
  return isPlaced && best.score >= certainScore ? splitName(best.words, best.givenWords) : null;
}

export function findName(lines: SectionLine[], emails: string[]): PersonName | null {
  const body = bodySize(lines);
  // The name may follow a side column that ends with referees.
  const notReferees = lines.filter(
    ({ section, cells }) => section !== 'references' || (cells[0]?.size ?? 0) > body * 1.6,
  );
  return (
    labelledName(lines.filter(isOwnSection).slice(0, linesSearched)) ??
    prominentName(notReferees, emails)
  );
}
