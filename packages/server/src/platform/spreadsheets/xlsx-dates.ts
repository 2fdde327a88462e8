// Excel keeps a date as a count of days. Only the cell's format says that it is one.
import { addDays, type IsoDate } from '@jazb/core';
import type { Parts } from './xlsx-parts';

const lastSerial = 2_958_465;
const builtInDateFormats = [14, 15, 16, 17, 22];

export function dateOfSerial(serial: number, countsFrom1904 = false): IsoDate | null {
  if (!(serial >= 1 && serial <= lastSerial)) return null;
  return addDays(countsFrom1904 ? '1904-01-01' : '1899-12-30', Math.floor(serial));
}

function isDateFormat(code: string): boolean {
  return /[dy]/i.test(code.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, ''));
}

/** The numbers of the cell styles that show a date. */
export async function readDateStyles(parts: Parts, path: string | undefined): Promise<Set<number>> {
  const dateFormats = new Set(builtInDateFormats);
  const styles = new Set<number>();
  if (!path || parts.sizeOf(path) === 0) return styles;
  let section = '';
  let style = 0;
  await parts.read(path, {
    open(name, { numFmtId, formatCode = '' }) {
      if (['numFmts', 'cellStyleXfs', 'cellXfs', 'dxfs'].includes(name)) section = name;
      if (section === 'numFmts' && isDateFormat(formatCode)) dateFormats.add(Number(numFmtId));
      if (section !== 'cellXfs' || name !== 'xf') return;
      if (dateFormats.has(Number(numFmtId))) styles.add(style);
      style++;
    },
  });
  return styles;
}
