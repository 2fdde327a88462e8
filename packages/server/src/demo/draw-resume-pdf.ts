import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import { toPersianDigits } from '@jazb/core';
import { degrees, optionText } from '@jazb/core/domain';
import { translators } from '@jazb/core/i18n';
import PDFDocument from 'pdfkit';
import { cityOf } from '../modules/lookups/places';
import { fullName } from '../modules/members/full-name';
import type { StoredDetails } from '../modules/resumes/tables';

const margin = 56;
const colours = { accent: '#1f4e79', text: '#1d2430', muted: '#5b6472' };
const font = readFileSync(
  createRequire(import.meta.url).resolve('vazirmatn/fonts/ttf/Vazirmatn-Regular.ttf'),
);

/** PDFKit joins Persian letters but knows no bidi, so words are placed one by one from the right. */
function writeLine(pdf: PDFKit.PDFDocument, text: string, size: number, colour: string): void {
  const y = pdf.y;
  let x = pdf.page.width - margin;
  pdf.fontSize(size).fillColor(colour);
  for (const word of text.split(' ')) {
    // Persian digits count as Arabic script, and would be reversed along with it.
    const drawn = /^\d+$/.test(word) ? [...toPersianDigits(word)].reverse().join('') : word;
    x -= pdf.widthOfString(drawn);
    pdf.text(drawn, x, y, { lineBreak: false });
    x -= size * 0.3;
  }
  pdf.y = y + size * 2;
}

/** A one-page Persian resume, so that the demo's resumes have a file to read. */
export function drawResumePdf(person: StoredDetails): Promise<Buffer> {
  const pdf = new PDFDocument({ size: 'A4', margin, font: font as unknown as string });
  const line = (text: string, colour = colours.text): void => writeLine(pdf, text, 11, colour);
  const heading = (text: string): void => {
    pdf.y += 16;
    writeLine(pdf, text, 14, colours.accent);
    pdf
      .moveTo(margin, pdf.y - 4)
      .lineTo(pdf.page.width - margin, pdf.y - 4)
      .stroke('#d5dae1');
    pdf.y += 6;
  };
  const { experience = [], education = [], skills = [] } = person.records;

  pdf.rect(0, 0, pdf.page.width, 12).fill(colours.accent);
  writeLine(pdf, fullName(person), 24, colours.text);
  line(`${experience[0]?.title} | ${cityOf(person.cityId)?.name}`, colours.muted);
  line(`${person.mobile} | ${person.email}`, colours.muted);
  heading('سوابق کاری');
  for (const { title, company, startYear, endYear, description } of experience) {
    line(`${title}، ${company}`);
    line(`از ${startYear} تا ${endYear ?? 'اکنون'}`, colours.muted);
    if (description) line(`• ${description}`);
    pdf.y += 8;
  }
  heading('تحصیلات');
  for (const { degreeId, field, institute, endYear } of education) {
    line(
      `${optionText(degrees, Number(degreeId), translators.fa)} ${field}، ${institute}، ${endYear}`,
    );
  }
  heading('مهارت‌ها');
  for (const { name } of skills) line(`• ${name}`);
  pdf.end();
  return buffer(pdf as unknown as NodeJS.ReadableStream);
}
