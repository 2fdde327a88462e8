import {
  type ApplicationForm,
  type FormField,
  highestDegreeOf,
  recordSections,
  type SavedResume,
  type StandardField,
} from '@jazb/core/application';
import { femaleGenderId } from '@jazb/core/domain';
import { isBlank } from '@jazb/core/validation';

export interface Plan {
  /** What the saved resume supplies. */
  saved: Partial<Record<StandardField, unknown>>;
  /** What is left to ask. */
  asked: ApplicationForm;
  /** Both, as the form that the application is checked against. */
  whole: ApplicationForm;
}

/** The rest are private, or grounds for bias, and go only to a form that asks for them. */
const alwaysSent = new Set([
  'firstName',
  'lastName',
  'mobile',
  'email',
  'cityId',
  'degreeId',
  'file',
  ...Object.keys(recordSections),
]);

export function planApplication(form: ApplicationForm, resume: SavedResume, mobile: string): Plan {
  const { personal, contact, ...recordsAndFile } = resume;
  const { categoryId: _categoryId, ...person } = personal;
  const held = {
    ...person,
    ...contact,
    ...recordsAndFile,
    mobile,
    degreeId: highestDegreeOf(resume),
  };
  const isWoman = personal.genderId === femaleGenderId;
  const fields = form.fields.filter(
    ({ key, mode }) => mode !== 'off' && !(isWoman && key === 'militaryServiceStatusId'),
  );
  const standsForFile = resume.experience.length + resume.education.length > 0;

  const saved = Object.fromEntries(
    Object.entries(held).filter(
      ([key, value]) =>
        !isBlank(value) && (alwaysSent.has(key) || fields.some((field) => field.key === key)),
    ),
  );
  // An optional field that they left out of their resume is not asked at every application.
  const asked = fields
    .filter(({ key, mode }) => !(key in saved) && (mode === 'required' || !(key in held)))
    .map(
      (field): FormField =>
        field.key === 'file' && standsForFile ? { ...field, mode: 'optional' } : field,
    );
  const supplied = Object.keys(saved).map((key) => ({ key, mode: 'optional' }) as FormField);
  return {
    saved,
    asked: { ...form, fields: asked },
    whole: { ...form, fields: [...supplied, ...asked] },
  };
}
