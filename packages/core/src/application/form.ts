import type { RecordSection } from './record-sections';

/** A form cannot switch these off: the mobile number is who the candidate is. */
export const alwaysRequiredFields = ['firstName', 'lastName', 'mobile'] as const;

export type PersonalField =
  | (typeof alwaysRequiredFields)[number]
  | 'email'
  | 'phoneNumber'
  | 'nationalIdCode'
  | 'genderId'
  | 'birthDate'
  | 'maritalStatusId'
  | 'militaryServiceStatusId'
  | 'cityId'
  | 'degreeId'
  | 'expectedSalary'
  | 'coverLetter';

export type FileField = 'file' | 'photo' | 'identityImages';
export type StandardField = PersonalField | FileField | RecordSection;

/** Seen only by members with the right to see sensitive details. */
export const sensitiveFields = ['expectedSalary', 'nationalIdCode', 'identityImages'] as const;

export const fieldModes = ['off', 'optional', 'required'] as const;
export type FieldMode = (typeof fieldModes)[number];

export interface FormField {
  key: StandardField;
  mode: FieldMode;
}

export const customFieldTypes = [
  'text',
  'longText',
  'number',
  'single',
  'multiple',
  'date',
  'file',
] as const;
export type CustomFieldType = (typeof customFieldTypes)[number];

export interface CustomField {
  /** `q_` and a few letters or digits. It outlives edits, so answers stay comparable. */
  key: string;
  label: string;
  type: CustomFieldType;
  required: boolean;
  /** For the choice types; otherwise empty. */
  options: string[];
}

/** What a job asks of a candidate, in the order it asks. A field that is not listed is off. */
export interface ApplicationForm {
  fields: FormField[];
  customFields: CustomField[];
}

export function newCustomFieldKey(): string {
  return `q_${Math.random().toString(36).slice(2, 10).padEnd(8, '0')}`;
}
