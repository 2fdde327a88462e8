// Small PDF and DOCX files written byte by byte, for what no well-behaved producer makes.
import { strToU8, zipSync } from 'fflate';

export function stream(content, entries = '') {
  const bytes = Buffer.from(content, 'latin1');
  const head = `<< ${entries} /Length ${bytes.length} >>\nstream\n`;
  return Buffer.concat([Buffer.from(head), bytes, Buffer.from('\nendstream')]);
}

const helvetica = '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>';

/** A page for each content stream. `fontObjects` are numbered from 3, and the first is /F. */
export function madePdf(contents, fontObjects = [helvetica]) {
  const firstPage = 3 + fontObjects.length;
  const kids = contents.map((_, index) => `${firstPage + index * 2} 0 R`).join(' ');
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${contents.length} /Kids [${kids}] /MediaBox [0 0 595 842] /Resources << /Font << /F 3 0 R >> >> >>`,
    ...fontObjects,
    ...contents.flatMap((content, index) => [
      `<< /Type /Page /Parent 2 0 R /Contents ${firstPage + index * 2 + 1} 0 R >>`,
      content,
    ]),
  ];
  const parts = objects.flatMap((object, index) => [`${index + 1} 0 obj\n`, object, '\nendobj\n']);
  return Buffer.concat(
    ['%PDF-1.7\n', ...parts, 'trailer\n<< /Root 1 0 R >>\n%%EOF'].map((part) => Buffer.from(part)),
  );
}

/** A page of Latin lines, the first of them large. */
export function pageOf(title, ...lines) {
  const rest = lines.map((line) => `(${line}) '`).join(' ');
  return stream(`BT /F 22 Tf 50 780 Td (${title}) Tj /F 11 Tf 30 TL ${rest} ET`);
}

export const paragraph = (text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;

export function madeDocx(body) {
  const xml = `<w:document><w:body>${body}</w:body></w:document>`;
  return Buffer.from(zipSync({ 'word/document.xml': strToU8(xml) }, { level: 1 }));
}
