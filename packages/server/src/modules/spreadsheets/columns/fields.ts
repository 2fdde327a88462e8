// What a column of a sheet can hold.
import { type CustomField, standardQuestions } from '@jazb/core/application';
import type { Label } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';

export const fieldLabels = {
  firstName: standardQuestions.firstName.label,
  lastName: standardQuestions.lastName.label,
  fullName: msg`Full name`,
  mobile: standardQuestions.mobile.label,
  email: standardQuestions.email.label,
  phoneNumber: standardQuestions.phoneNumber.label,
  nationalIdCode: standardQuestions.nationalIdCode.label,
  gender: standardQuestions.genderId.label,
  birthDate: standardQuestions.birthDate.label,
  maritalStatus: standardQuestions.maritalStatusId.label,
  militaryStatus: standardQuestions.militaryServiceStatusId.label,
  city: standardQuestions.cityId.label,
  degree: standardQuestions.degreeId.label,
  fieldOfStudy: msg`Field of study`,
  jobTitle: msg`Latest job title`,
  company: msg`Latest company`,
  skills: standardQuestions.skills.label,
  expectedSalary: standardQuestions.expectedSalary.label,
  coverLetter: standardQuestions.coverLetter.label,
  note: msg`Note`,
} satisfies Record<string, Label>;

export type SheetField = keyof typeof fieldLabels;

/** A row's text, by standard field or by the key of one of the job's own questions. */
export type TypedRow = Record<string, string | undefined>;

/** `questions` are the job's own, apart from those that ask for a file. */
export function fieldsOf(
  questions: CustomField[],
): { id: string; label: Label; isDate: boolean }[] {
  return [
    ...Object.entries(fieldLabels).map(([id, label]) => ({
      id,
      label,
      isDate: id === 'birthDate',
    })),
    ...questions.map(({ key, label, type }) => ({ id: key, label, isDate: type === 'date' })),
  ];
}
