// From a resume's details to the cells that `read-person.ts` reads back.
import { formatJalaliDate, rialsPerToman } from '@jazb/core';
import type { RecordRow } from '@jazb/core/application';
import type { CustomAnswer } from '@jazb/core/contract/resume-shapes';
import {
  degrees,
  genders,
  labelText,
  maritalStatuses,
  militaryStatuses,
  optionText,
} from '@jazb/core/domain';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Cell } from '../../../platform/spreadsheets/write-xlsx';
import type { StoredDetails } from '../../resumes/tables';
import { cityText } from './cities';
import { fieldLabels, type SheetField } from './fields';

export type DetailField = Exclude<SheetField, 'fullName' | 'note'>;

export const detailFields = Object.keys(fieldLabels).filter(
  (field) => field !== 'fullName' && field !== 'note',
) as DetailField[];

export function headingOf(field: SheetField, i18n: I18n): string {
  return labelText(
    field === 'expectedSalary' ? msg`Expected salary (tomans)` : fieldLabels[field],
    i18n,
  );
}

/** In Latin digits in both languages, which Excel sorts and finds. */
export function dateCell(date: string): string {
  return formatJalaliDate(date, 'en');
}

function latest(rows: RecordRow[] = []): RecordRow | undefined {
  const endOf = (row: RecordRow): number => Number(row.endYear ?? 9999);
  return rows.toSorted((a, b) => endOf(b) - endOf(a))[0];
}

export function answerCell({ type, value }: CustomAnswer): Cell {
  if (Array.isArray(value)) return value.join('\n');
  return type === 'date' && value ? dateCell(String(value)) : value;
}

export function cellsOf(details: StoredDetails, i18n: I18n): Record<DetailField, Cell> {
  const { records, birthDate, expectedSalary } = details;
  const job = latest(records.experience);
  return {
    firstName: details.firstName,
    lastName: details.lastName,
    mobile: details.mobile,
    email: details.email,
    phoneNumber: details.phoneNumber,
    nationalIdCode: details.nationalIdCode,
    gender: optionText(genders, details.genderId, i18n),
    birthDate: birthDate && dateCell(birthDate),
    maritalStatus: optionText(maritalStatuses, details.maritalStatusId, i18n),
    militaryStatus: optionText(militaryStatuses, details.militaryServiceStatusId, i18n),
    city: cityText(details.cityId, i18n),
    degree: optionText(degrees, details.degreeId, i18n),
    fieldOfStudy: latest(records.education)?.field ?? null,
    jobTitle: job?.title ?? null,
    company: job?.company ?? null,
    skills:
      records.skills?.map(({ name }) => name).join(i18n.locale === 'fa' ? '، ' : ', ') ?? null,
    expectedSalary: expectedSalary === null ? null : expectedSalary / rialsPerToman,
    coverLetter: details.coverLetter,
  };
}
