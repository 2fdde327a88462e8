import { type Line, textOf } from '../line';
import { type Heading, headingOf } from './headings';
import { keyOf, phrases } from './words';

/** `top` is whatever no heading covers, which is where people put their name and contacts. */
export type Section = Heading | 'top';

export interface SectionLine extends Line {
  text: string;
  section: Section;
  /** It opens a column in plain print, and so may go on with the section of the column before. */
  continues?: Section;
}

export function isOwnSection({ section }: SectionLine): boolean {
  return section === 'top' || section === 'personal';
}

/** Under another heading, these name a field of an entry, and its value follows. */
const alsoLabels = phrases(`
  تماس، معرف، تماس اضطراری، تماس ضروری، استعلام، توضیحات، دستاوردها، زبان، مهارت، ابزارها، پروژه، دوره، سابقه، سابقه کار
  contact, reference, referee, emergency contact, technologies, tools, achievements, languages, language`);

/** The size of most of the text. */
export function bodySize(lines: Line[]): number {
  const cells = lines.flatMap((line) => line.cells).sort((a, b) => a.size - b.size);
  let rest = cells.reduce((sum, { text }) => sum + text.length, 0) / 2;
  for (const { text, size } of cells) {
    rest -= text.length;
    if (rest <= 0) return size;
  }
  return 0;
}

/** Gives each line the section that it is in, and leaves out the headings. */
export function inSections(lines: Line[]): SectionLine[] {
  const body = bodySize(lines);
  let section: Section = 'top';
  let continues: Section | undefined;
  let headingSize = 0;
  return lines.flatMap((line, index): SectionLine[] => {
    const [first, ...others] = line.cells;
    if (!first) return [];
    if (line.startsBlock) [continues, section] = [continues ?? section, 'top'];
    if (first.size > body * 1.15 || /@|\p{Nd}{7}/u.test(textOf(line))) continues = undefined;
    const [label = '', ...afterColon] = first.text.split(':');
    const value = afterColon.join(':').trim();
    const rest = value ? [{ ...first, text: value }, ...others] : others;
    const isSetApart = rest.length === 0 && (first.size > body * 1.15 || first.text.endsWith(':'));
    const named = headingOf(label, isSetApart);
    const isLabel = rest.length > 0 && alsoLabels.has(keyOf(label));
    // `سابقه` or `Research` in small print is an item, or the end of a sentence.
    const isSmallPrint = headingSize > body * 1.1 && first.size < body * 1.05 && section !== 'top';
    if (named && !isLabel && !(isSmallPrint && named !== 'references')) {
      [continues, section] = [undefined, named];
      headingSize = first.size;
      const remainder = { ...line, cells: rest };
      return rest.length > 0 ? [{ ...remainder, text: textOf(remainder), section }] : [];
    }
    // A heading that we do not know still ends the section before it.
    const looksLikeHeading = headingSize > body * 1.15 && first.size > headingSize - 0.1;
    if (looksLikeHeading && rest.length === 0) section = 'other';
    const isRule = /^[_—–=*.-]{10,}$/.test(first.text);
    if (
      isRule &&
      section === 'references' &&
      /@|\p{Nd}{4}/u.test(lines[index - 1]?.cells.at(-1)?.text ?? '')
    )
      section = 'other';
    return [{ ...line, text: textOf(line), section, continues }];
  });
}
