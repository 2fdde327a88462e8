import { fold } from '@jazb/core';
import { limits } from '@jazb/core/domain';
import type { TypedRow } from './fields';
import { looksLikeMobile } from './identifiers';
import { splitFullName } from './names';

export const requiredFields: readonly string[] = ['firstName', 'lastName', 'mobile'];

/** What people type for "none". To one of the job's own questions, «ندارد» is an answer. */
export function isEmptyCell(field: string, cell = ''): boolean {
  if (/^[-–—_.\s\u200c]*$/.test(cell)) return true;
  return !field.startsWith('q_') && /^(ندارد|ندارم|نامشخص|n\/a|null|none)$/i.test(cell);
}

const totalOrUnit =
  /^(جمع|جمع کل|مجموع|تعداد کل|(grand )?total|sum|(میلیون )?(تومان|ریال)|tomans?|rials?)$/;

/** A line of totals or of units, or one with nothing in the columns that are imported. */
export function isAboutNobody({ firstName = '', lastName = '', ...rest }: TypedRow): boolean {
  const name = fold(`${firstName} ${lastName}`);
  if (name) return totalOrUnit.test(name) && !looksLikeMobile(rest.mobile ?? '');
  return Object.values(rest).every((cell = '') => !fold(cell) || totalOrUnit.test(fold(cell)));
}

/** Takes a row's cells by their columns' fields. A full name fills whichever name is missing. */
export function typedRowOf(cells: string[], fields: (string | null)[]): TypedRow {
  const row: TypedRow = {};
  fields.forEach((field, index) => {
    // One character past the longest value allowed is enough to refuse it.
    const cell = cells[index]?.slice(0, limits.longText + 2).replace(/\p{Cs}/u, '');
    if (field && cell) row[field] = cell;
  });
  const { fullName, ...rest } = row;
  if (!fullName) return rest;
  const { firstName, lastName } = rest;
  if (lastName && fullName.endsWith(` ${lastName}`)) {
    return { firstName: fullName.slice(0, -lastName.length).trim(), ...rest };
  }
  if (firstName && fullName.startsWith(`${firstName} `)) {
    return { lastName: fullName.slice(firstName.length).trim(), ...rest };
  }
  return { ...splitFullName(fullName), ...rest };
}
