import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { CsvError, parse } from 'csv-parse';
import { textPiecesOf } from './text-encoding';
import { otherFormat, tooMuchContent, unclosedQuote, unreadable } from './unreadable';
import type { Sheet, SheetRow } from './workbook';

const separators = [',', ';', '\t', '|', '؛'];
const separatorLine = /^"?sep=(.)"?[^\r\n]*(\r\n|\r|\n)/i;
const maxRowBytes = 500_000;

/** The one that cuts the most lines into the same number of cells; then, into the most cells. */
function guessSeparator(head: string): string {
  const lines = head.replace(/"[^"]*"/g, '').split(/[\r\n]+/, 50);
  const fitOf = (separator: string): number => {
    const widths = lines.map((line) => line.split(separator).length).filter((width) => width > 1);
    const fits = widths.map(
      (width) => widths.filter((each) => each === width).length + width / 1e6,
    );
    return Math.max(0, ...fits);
  };
  return separators.reduce((best, each) => (fitOf(each) > fitOf(best) ? each : best));
}

/** Other programs' "Excel" files are often a web page, and anything binary has control bytes. */
function isTableText(head: string): boolean {
  const controls = head.match(/[^\P{Cc}\t\r\n]/gu)?.length ?? 0;
  return !/^\s*(<[a-z!?]|%PDF-|\{\\rtf)/i.test(head) && controls <= 2 + head.length / 50;
}

/** Some programs guard leading zeros by writing `="0912"`. */
function unwrapped(cell: string): string {
  return /^="([^"]*)"$/.exec(cell)?.[1] ?? cell;
}

export function openCsv(bytes: Buffer): Sheet {
  const pieces = textPiecesOf(bytes);
  const [head = ''] = pieces();
  if (!isTableText(head)) throw unreadable(otherFormat);
  const [declaration = '', declared] = separatorLine.exec(head) ?? [];
  const delimiter = declared ?? guessSeparator(head);

  async function* rows(): AsyncIterable<SheetRow> {
    let sinceRow = 0;
    async function* body(): AsyncIterable<string> {
      let skipped = declaration.length;
      for (const piece of pieces()) {
        // The parser's own limit counts no separators, so a line of nothing else would fill memory.
        sinceRow += piece.length;
        if (sinceRow > 2 * maxRowBytes) throw unreadable(tooMuchContent);
        yield piece.slice(skipped);
        skipped = 0;
        await setImmediate();
      }
    }

    const source = Readable.from(body()).on('error', (error) => parser.destroy(error));
    const parser = parse({
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      skip_empty_lines: true,
      max_record_size: maxRowBytes,
      info: true,
    });
    try {
      for await (const { record, info } of source.pipe(parser)) {
        sinceRow = 0;
        yield { number: info.records + info.empty_lines, cells: record.map(unwrapped) };
      }
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      const isQuoting = /QUOTE/.test(error.code) || bytes.includes('"');
      const rowNumber = parser.info.records + parser.info.empty_lines + 1;
      throw unreadable(isQuoting ? unclosedQuote(rowNumber) : tooMuchContent);
    } finally {
      source.destroy();
    }
  }

  return { name: '', rows };
}
