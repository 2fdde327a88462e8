// The rules of single values. They are plain functions so that widgets can use them without zod.
import { msg } from '@lingui/core/macro';
import { limits } from '../domain/limits';
import { toLocale } from '../i18n/locale';
import { formatNumber, parseAmount } from '../persian/amount';
import { cleanTyped, stripMarks } from '../persian/digits';
import { parseMobile, parseNationalCode, parsePhone } from '../persian/identifiers';
import { type IsoDate, isIsoDate, parseJalaliDate } from '../persian/jalali';
import { type Checked, type Label, Problem, problemWith } from './problem';

const maxUrlLength = 2000;

export interface Bounds {
  min?: number;
  max?: number;
}

export function isBlank(value: unknown): boolean {
  if (typeof value === 'string') return !/[^\s\u200c]/.test(stripMarks(value));
  return value === undefined || value === null || (Array.isArray(value) && value.length === 0);
}

export function notEntered(label: Label): Problem {
  return problemWith(label, (field) => msg`Please enter the ${field}`);
}

export function notSelected(label: Label): Problem {
  return problemWith(label, (field) => msg`Please select the ${field}`);
}

export function notValid(label: Label): Problem {
  return problemWith(label, (field) => msg`The entered ${field} is not valid`);
}

function outOfBounds(
  label: Label,
  bound: number,
  message: (field: string, limit: string) => ReturnType<typeof msg>,
): Problem {
  return problemWith(label, (field, i18n) =>
    message(field, formatNumber(bound, toLocale(i18n.locale))),
  );
}

export function checkText(
  text: string,
  label: Label,
  { min = 0, max = limits.text }: Bounds = {},
): Checked<string> {
  if (isBlank(text)) return notEntered(label);
  const value = text.trim();
  // PostgreSQL can store neither a NUL nor half of a surrogate pair.
  if (/[\0\p{Cs}]/u.test(value)) return notValid(label);
  if (value.length < min) {
    return outOfBounds(
      label,
      min,
      (field, limit) => msg`The ${field} must contain at least ${limit} characters`,
    );
  }
  if (value.length > max) {
    return outOfBounds(
      label,
      max,
      (field, limit) => msg`The ${field} may contain at most ${limit} characters`,
    );
  }
  return value;
}

export function checkNumber(
  typed: string | number,
  label: Label,
  { min = 0, max = 2 ** 31 - 1 }: Bounds = {},
): Checked<number> {
  if (isBlank(typed)) return notEntered(label);
  const value = parseAmount(String(typed));
  if (value === null) return problemWith(label, (field) => msg`Enter the ${field} in digits only`);
  if (value < min) {
    return outOfBounds(label, min, (field, limit) => msg`The ${field} must be at least ${limit}`);
  }
  if (value > max) {
    return outOfBounds(label, max, (field, limit) => msg`The ${field} may be at most ${limit}`);
  }
  return value;
}

/** Turns a parser of typed text into a rule. */
export function checkParsed<Value>(
  text: string,
  label: Label,
  parse: (text: string) => Value | null,
): Checked<Value> {
  if (isBlank(text)) return notEntered(label);
  return parse(text) ?? notValid(label);
}

const emailShape =
  /^[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*@([a-z\d]+(-+[a-z\d]+)*\.)+[a-z][a-z\d-]+$/;

export function parseEmail(text: string): string | null {
  const email = cleanTyped(text).toLowerCase();
  return email.length <= limits.text && emailShape.test(email) ? email : null;
}

export function checkEmail(text: string): Checked<string> {
  return checkParsed(text, msg`Email`, parseEmail);
}

/** People leave out `https://`, so it is supplied. No other scheme is a web address. */
export function parseUrl(text: string): string | null {
  const typed = stripMarks(text);
  const address = /^https?:\/\//i.test(typed) ? typed : `https://${typed}`;
  if (address.length > maxUrlLength || /[\s\0\p{Cs}]/u.test(address)) return null;
  try {
    const { hostname, username } = new URL(address);
    return !username && /^([\w-]+\.)+[a-z][a-z\d-]+$/.test(hostname) ? address : null;
  } catch {
    return null;
  }
}

export function checkUrl(text: string, label: Label): Checked<string> {
  return checkParsed(text, label, parseUrl);
}

export function checkMobile(text: string): Checked<string> {
  return checkParsed(text, msg`Mobile number`, parseMobile);
}

export function checkPhone(text: string): Checked<string> {
  if (isBlank(text)) return notEntered(msg`Phone number`);
  return parsePhone(text) ?? new Problem(msg`Enter the phone number with its area code`);
}

export function checkNationalCode(text: string): Checked<string> {
  return checkParsed(text, msg`National code`, parseNationalCode);
}

/** Takes a Jalali date as people type it, or the Gregorian `YYYY-MM-DD` that the API returns. */
export function checkDate(text: string, label: Label): Checked<IsoDate> {
  if (isBlank(text)) return notEntered(label);
  const date = isIsoDate(text) && /^(19|20)/.test(text) ? text : parseJalaliDate(text);
  return (
    date ?? problemWith(label, (field) => msg`Enter the ${field} as a Jalali date, like 1375/06/21`)
  );
}

export function checkOption<Id extends string | number>(
  chosen: unknown,
  label: Label,
  ids: readonly Id[],
): Checked<Id> {
  if (isBlank(chosen)) return notSelected(label);
  const match = ids.find((id) => id === chosen || String(id) === chosen);
  return match ?? new Problem(msg`No option exists`);
}
