// Numbers that are names, not amounts. Excel drops their leading zeros, and rounds long ones.
import { cleanTyped } from '@jazb/core';
import {
  type Checked,
  checkMobile,
  checkNationalCode,
  checkPhone,
  Problem,
} from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';

const rounded = new Problem(
  msg`Excel has rounded this number, and its last digits are lost. Upload the original XLSX file, or type the number again.`,
);

function withDigits(cell: string, check: (digits: string) => Checked<string>): Checked<string> {
  const text = cleanTyped(cell.normalize('NFKC')).replace(/^'/, '');
  const [, fraction, exponent] = /^\d[.,٫]?(\d*)e\+?(\d\d?)$/i.exec(text) ?? [];
  if (fraction !== undefined) {
    if (fraction.length < Number(exponent)) return rounded;
    return check(String(Number(`${text[0]}.${fraction}e${exponent}`)));
  }
  const isGrouped = /^\d{1,3}([,٬.\s]\d{3})+$/.test(text);
  return check(isGrouped ? text.replace(/\D/g, '') : text.replace(/^(\d{8,})\.0+$/, '$1'));
}

export function readMobile(cell: string): Checked<string> {
  return withDigits(cell, checkMobile);
}

/** True of a rounded one too, whose column is still the column of mobile numbers. */
export function looksLikeMobile(cell: string): boolean {
  return /^9[.,]\d+e\+(09|11)$/i.test(cell) || !(readMobile(cell) instanceof Problem);
}

export function readPhone(cell: string): Checked<string> {
  return withDigits(cell, (digits) => checkPhone(digits.replace(/^(?:98)?([1-9]\d{9})$/, '0$1')));
}

/** A code starts with at most two zeros, and its checksum confirms those that are put back. */
export function readNationalCode(cell: string): Checked<string> {
  return withDigits(cell, (digits) =>
    checkNationalCode(/^\d{8,9}$/.test(digits) ? digits.padStart(10, '0') : digits),
  );
}
