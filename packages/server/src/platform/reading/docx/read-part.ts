import { SaxesParser } from 'saxes';
import { type Line, tidy } from '../line';
import type { SizeOfStyle } from './style-sizes';

interface Paragraph {
  text: string;
  styleId?: string;
  runSize: number;
  size: number;
}

/** A table cell with this many lines beside another is a column of the page. */
const columnLines = 5;

const marks: Record<string, string> = {
  'w:tab': '\t',
  'w:ptab': '\t',
  'w:br': '\n',
  'w:cr': '\n',
  'w:noBreakHyphen': '-',
  // Ctrl and hyphen, which many Persian typists use for a half-space.
  'w:softHyphen': '\u200c',
};

/** A second copy of a text box for old readers, text that was moved away, and tab stops. */
const skipped = new Set(['mc:Fallback', 'w:moveFrom', 'w:tabs']);

function asBlock([first, ...rest]: Line[]): Line[] {
  return first ? [{ ...first, startsBlock: true }, ...rest] : [];
}

function linesOfParagraph(text: string, size: number): Line[] {
  return text
    .split('\n')
    .map((line) => line.split(/\t| {4,}/).map((cell) => ({ text: tidy(cell), size })))
    .map((cells) => ({ cells: cells.filter(({ text }) => text), page: 1 }))
    .filter(({ cells }) => cells.length > 0);
}

function linesOfRow(cells: Line[][]): Line[] {
  if (cells.every((lines) => lines.length <= 1)) {
    const joined = cells.flat().flatMap((line) => line.cells);
    return joined.length > 0 ? [{ cells: joined, page: 1 }] : [];
  }
  const isLayout = cells.filter((lines) => lines.length >= columnLines).length > 1;
  return cells.flatMap((lines, index) => (isLayout && index > 0 ? asBlock(lines) : lines));
}

/** The lines of a document's body, header or footer, with its tables and text boxes. */
export function readPart(xml: string, sizeOfStyle: SizeOfStyle): Line[] {
  const containers: Line[][] = [[]];
  const rows: Line[][][] = [];
  const paragraphs: Paragraph[] = [];
  let skipping = 0;
  let inText = false;
  const add = (lines: Line[]): void => {
    for (const line of lines) containers.at(-1)?.push(line);
  };

  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    if (skipped.has(name)) skipping++;
    if (skipping) return;
    inText = name === 'w:t';
    const paragraph = paragraphs.at(-1);
    if (name === 'w:p') paragraphs.push({ text: '', size: 0, runSize: 0 });
    else if (name === 'w:tr') rows.push([]);
    else if (name === 'w:tc') containers.push([]);
    else if (!paragraph) return;
    else if (name === 'w:pStyle') paragraph.styleId = attributes['w:val'];
    else if (name === 'w:numPr') paragraph.text = '• ';
    else if (name === 'w:r') paragraph.runSize = 0;
    else if (name === 'w:sz' || name === 'w:szCs') {
      paragraph.runSize = Math.max(paragraph.runSize, Number(attributes['w:val']) / 2 || 0);
    } else paragraph.text += marks[name] ?? '';
  });
  parser.on('text', (text) => {
    const paragraph = paragraphs.at(-1);
    if (!inText || !paragraph) return;
    paragraph.text += text;
    paragraph.size = Math.max(paragraph.size, paragraph.runSize || sizeOfStyle(paragraph.styleId));
  });
  parser.on('closetag', ({ name }) => {
    inText = false;
    if (skipped.has(name)) skipping--;
    else if (skipping) return;
    else if (name === 'w:tc') rows.at(-1)?.push(containers.pop() ?? []);
    else if (name === 'w:tr') add(linesOfRow(rows.pop() ?? []));
    else if (name === 'w:p') {
      const { text = '', size = 0 } = paragraphs.pop() ?? {};
      add(linesOfParagraph(text, size));
    }
  });
  parser.write(xml).close();
  return asBlock(containers.flat());
}
