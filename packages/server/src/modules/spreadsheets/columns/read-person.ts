// From the text of a row to a resume's details.

import { type IsoDate, tehranToday } from '@jazb/core';
import { type CustomField, maxRecordRows } from '@jazb/core/application';
import type { DateOrder, SalaryUnit } from '@jazb/core/contract/spreadsheets';
import { limits } from '@jazb/core/domain';
import { type Checked, checkEmail, checkText, Problem } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import type { StoredDetails } from '../../resumes/tables';
import { readSalary } from './amounts';
import { readDegree, readGender, readMaritalStatus, readMilitaryStatus } from './choices';
import { readCity } from './cities';
import { answerReader } from './custom-answers';
import { readDate } from './dates';
import { fieldLabels, type SheetField, type TypedRow } from './fields';
import { readMobile, readNationalCode, readPhone } from './identifiers';
import { isEmptyCell, requiredFields } from './typed-row';

export interface ReadingOptions {
  dateOrder: DateOrder | null;
  salaryUnit: SalaryUnit | null;
}

/** A field with a problem is empty in `details`. */
export interface Person {
  details: StoredDetails;
  note: string | null;
  problems: Record<string, Problem>;
}

const lostLetters = new Problem(
  msg`Letters were lost when this file was saved. Save it from Excel as XLSX or “CSV UTF-8”.`,
);

function readSkills(cell: string): Checked<string[]> {
  const names = [...new Set(cell.split(/[,،;؛\n|]/).map((name) => name.trim()))].filter(Boolean);
  if (names.length > maxRecordRows) return new Problem(msg`Add at most 30 entries`);
  const checked = names.map((name) => checkText(name, msg`Skill`));
  return checked.find((each) => each instanceof Problem) ?? names;
}

function readBirthDate(cell: string, order: DateOrder | null, today: IsoDate): Checked<IsoDate> {
  const date = readDate(cell, order);
  return date instanceof Problem || date <= today
    ? date
    : new Problem(msg`This date is in the future`);
}

export function personReader(
  { dateOrder, salaryUnit }: ReadingOptions,
  questions: CustomField[],
): (row: TypedRow) => Person {
  const today = tehranToday();
  const asked = questions.map((field) => ({ field, parse: answerReader(field, dateOrder) }));

  return (row) => {
    const problems: Person['problems'] = {};
    function read<Value>(field: string, parse: (cell: string) => Checked<Value>): Value | null {
      const cell = isEmptyCell(field, row[field]) ? '' : (row[field] ?? '');
      if (!cell && !requiredFields.includes(field)) return null;
      const isGarbled =
        /\ufffd|^[?\s/]{2,}$/.test(cell) || (/Name$/.test(field) && cell.includes('?'));
      const checked = isGarbled ? lostLetters : parse(cell);
      if (!(checked instanceof Problem)) return checked;
      problems[field] = checked;
      return null;
    }
    const text = (field: SheetField, max: number = limits.text): string | null =>
      read(field, (cell) =>
        checkText(max > limits.text ? cell : cell.replace(/\s+/g, ' '), fieldLabels[field], {
          max,
        }),
      );

    const degreeId = read('degree', readDegree);
    const [field, title, company] = [text('fieldOfStudy'), text('jobTitle'), text('company')];
    const skills = read('skills', readSkills) ?? [];
    const details: StoredDetails = {
      firstName: text('firstName') ?? '',
      lastName: text('lastName') ?? '',
      mobile: read('mobile', readMobile) ?? '',
      email: read('email', (cell) => checkEmail(cell.replace(/^mailto:/i, ''))),
      phoneNumber: read('phoneNumber', readPhone),
      nationalIdCode: read('nationalIdCode', readNationalCode),
      genderId: read('gender', readGender),
      birthDate: read('birthDate', (cell) => readBirthDate(cell, dateOrder, today)),
      maritalStatusId: read('maritalStatus', readMaritalStatus),
      militaryServiceStatusId: read('militaryStatus', readMilitaryStatus),
      cityId: read('city', readCity),
      degreeId,
      expectedSalary: read('expectedSalary', (cell) => readSalary(cell, salaryUnit)),
      coverLetter: text('coverLetter', limits.longText),
      records: {
        ...(field && { education: [{ field, degreeId }] }),
        ...((title || company) && { experience: [{ title: title ?? '', company }] }),
        ...(skills.length > 0 && { skills: skills.map((name) => ({ name })) }),
      },
      customAnswers: asked.flatMap(({ field: { key, label, type }, parse }) => {
        const value = read(key, parse);
        return value === null ? [] : { key, label, type, value };
      }),
    };
    return { details, note: text('note', limits.longText), problems };
  };
}
