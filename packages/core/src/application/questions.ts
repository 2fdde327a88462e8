import { msg } from '@lingui/core/macro';
import { femaleGenderId, genders, maritalStatuses, militaryStatuses } from '../domain/options';
import { attachmentRule, imageRule, resumeFileRule } from '../validation/file-rules';
import type { ApplicationForm, CustomField, StandardField } from './form';
import type { Question, QuestionBody } from './question';
import { degreeQuestion, recordSections } from './record-sections';

/** Every standard field, in the order of a new form. */
export const standardQuestions: Record<StandardField, QuestionBody> = {
  firstName: { type: 'text', label: msg`First name` },
  lastName: { type: 'text', label: msg`Last name` },
  mobile: { type: 'mobile', label: msg`Mobile number` },
  email: { type: 'email', label: msg`Email` },
  file: { type: 'file', label: msg`Resume file`, rule: resumeFileRule, maxFiles: 1 },
  phoneNumber: { type: 'phone', label: msg`Phone number` },
  nationalIdCode: { type: 'nationalCode', label: msg`National code` },
  genderId: { type: 'single', label: msg`Gender`, options: genders },
  birthDate: { type: 'date', label: msg`Birth date` },
  maritalStatusId: { type: 'single', label: msg`Marital status`, options: maritalStatuses },
  militaryServiceStatusId: {
    type: 'single',
    label: msg`Military status`,
    options: militaryStatuses,
  },
  cityId: { type: 'city', label: msg`City` },
  degreeId: degreeQuestion,
  expectedSalary: { type: 'tomans', label: msg`Expected salary` },
  ...recordSections,
  photo: { type: 'file', label: msg`Photo`, rule: imageRule, maxFiles: 1 },
  identityImages: { type: 'file', label: msg`Identity images`, rule: imageRule, maxFiles: 4 },
  coverLetter: { type: 'longText', label: msg`Cover letter` },
};

function customQuestion({ type, options, ...field }: CustomField): Question {
  if (type === 'file') return { ...field, type, rule: attachmentRule, maxFiles: 1 };
  if (type !== 'single' && type !== 'multiple') return { ...field, type };
  return { ...field, type, options: options.map((text) => ({ id: text, text })) };
}

/** The questions of a form, given the answers so far: women are not asked about military service. */
export function questionsOf(
  form: ApplicationForm,
  answers: Record<string, unknown> = {},
): Question[] {
  const asked = form.fields.filter(({ mode }) => mode !== 'off');
  const isWoman =
    asked.some(({ key }) => key === 'genderId') &&
    (answers.genderId === femaleGenderId || answers.genderId === `${femaleGenderId}`);
  const standard = asked
    .filter(({ key }) => !(isWoman && key === 'militaryServiceStatusId'))
    .map(({ key, mode }) => ({ ...standardQuestions[key], key, required: mode === 'required' }));
  return [...standard, ...form.customFields.map(customQuestion)];
}
