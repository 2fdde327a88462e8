import { cleanTyped } from './digits';

function compact(text: string): string {
  return cleanTyped(text).replace(/[\s\u200c().\u2010-\u2015-]/g, '');
}

function weightedSum(digits: string, term: (digit: number, index: number) => number): number {
  return [...digits].reduce((sum, digit, index) => sum + term(Number(digit), index), 0);
}

/** Any common spelling of an Iranian mobile number as `09xxxxxxxxx`. */
export function parseMobile(text: string): string | null {
  const match = /^(?:(?:\+|00)?98)?0?(9\d{9})$/.exec(compact(text));
  return match ? `0${match[1]}` : null;
}

/** A landline or mobile number with its area code, as eleven digits. */
export function parsePhone(text: string): string | null {
  const match = /^(?:(?:\+|00)980?|0)([1-9]\d{9})$/.exec(compact(text));
  return match ? `0${match[1]}` : null;
}

/** A person's ten-digit national code. Only the checksum counts: lists of prefixes go stale. */
export function parseNationalCode(text: string): string | null {
  const code = compact(text);
  if (!/^\d{10}$/.test(code) || /^(\d)\1+$/.test(code)) return null;
  const remainder = weightedSum(code.slice(0, 9), (digit, index) => digit * (10 - index)) % 11;
  return Number(code[9]) === (remainder < 2 ? remainder : 11 - remainder) ? code : null;
}

const companyIdWeights = [29, 27, 23, 19, 17];

/** A company's eleven-digit national id. */
export function parseCompanyId(text: string): string | null {
  const id = compact(text);
  if (!/^\d{11}$/.test(id) || /^0+$/.test(id)) return null;
  const shift = Number(id[9]) + 2;
  const sum = weightedSum(
    id.slice(0, 10),
    (digit, index) => (digit + shift) * (companyIdWeights[index % 5] ?? 0),
  );
  return Number(id[10]) === (sum % 11) % 10 ? id : null;
}
