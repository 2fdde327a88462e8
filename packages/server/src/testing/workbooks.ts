// Makes spreadsheet files as other programs save them, and opens the ones that we write.
import { buffer } from 'node:stream/consumers';
import { fromBufferPromise } from 'yauzl';
import { ZipFile } from 'yazl';
import { openWorkbook } from '../platform/spreadsheets/open-workbook';

export function zipOf(files) {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), path);
  zip.end();
  return buffer(zip.outputStream);
}

/** A cell is text (shared, as Excel stores it), a number, `{ serial }` for a date, or `{ xml }`. */
export function xlsxOf(sheets, { date1904 = false, hidden = [], parts = {} } = {}) {
  const texts = [];
  function cellXml(cell, column, row) {
    const place = `r="${String.fromCharCode(65 + column)}${row}"`;
    if (cell === '') return '';
    if (typeof cell === 'string') return `<c ${place} t="s"><v>${texts.push(cell) - 1}</v></c>`;
    if (typeof cell === 'number') return `<c ${place}><v>${cell.toExponential()}</v></c>`;
    return cell.xml ?? `<c ${place} s="1"><v>${cell.serial}</v></c>`;
  }
  const rowXml = (cells, index) =>
    `<row r="${index + 1}">${cells.map((cell, at) => cellXml(cell, at, index + 1)).join('')}</row>`;
  const names = Object.keys(sheets);
  const link = (id, kind, target) =>
    `<Relationship Id="${id}" Type="x/${kind}" Target="${target}"/>`;
  const tab = (name, index) =>
    `<sheet name="${name}" r:id="s${index}"${hidden.includes(name) ? ' state="hidden"' : ''}/>`;
  const sheetParts = names.map((name, index) => [
    `xl/worksheets/sheet${index}.xml`,
    `<worksheet><sheetData>${sheets[name].map(rowXml).join('')}</sheetData></worksheet>`,
  ]);
  return zipOf({
    '_rels/.rels': `<Relationships>${link('b', 'officeDocument', 'xl/workbook.xml')}</Relationships>`,
    'xl/workbook.xml': `<workbook><workbookPr date1904="${date1904}"/><sheets>${names.map(tab).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, index) => link(`s${index}`, 'worksheet', `worksheets/sheet${index}.xml`)).join('')}${link('t', 'sharedStrings', '/xl/sharedStrings.xml')}${link('y', 'styles', 'styles.xml')}</Relationships>`,
    ...Object.fromEntries(sheetParts),
    'xl/sharedStrings.xml': `<sst>${texts.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
    'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[$-fa-IR,16]yyyy/mm/dd;@"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>`,
    ...parts,
  });
}

export function windows1256(text) {
  const table = new TextDecoder('windows-1256').decode(
    Uint8Array.from({ length: 256 }, (_, i) => i),
  );
  return Buffer.from([...text.replaceAll('ی', 'ي')].map((letter) => table.indexOf(letter)));
}

export async function rowsIn(bytes, sheetIndex = 0) {
  const rows = [];
  for await (const row of (await openWorkbook(bytes))[sheetIndex].rows()) rows.push(row);
  return rows;
}

export async function sheetXmlIn(bytes) {
  const zip = await fromBufferPromise(bytes);
  for await (const entry of zip.eachEntry()) {
    if (entry.fileName.includes('worksheets/')) {
      return String(await buffer(await zip.openReadStreamPromise(entry)));
    }
  }
}
