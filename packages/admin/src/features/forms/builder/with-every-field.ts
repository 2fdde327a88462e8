import { type FormField, type StandardField, standardQuestions } from '@jazb/core/application';

const everyField = Object.keys(standardQuestions) as StandardField[];

/** A stored form may leave out what it does not ask. The builder lists those last, as off. */
export function withEveryField(fields: FormField[]): FormField[] {
  const unlisted = everyField.filter((key) => !fields.some((field) => field.key === key));
  return [...fields, ...unlisted.map((key): FormField => ({ key, mode: 'off' }))];
}
