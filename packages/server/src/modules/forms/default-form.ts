import {
  type FieldMode,
  type FormField,
  type StandardField,
  standardQuestions,
} from '@jazb/core/application';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { forms } from './tables';

/** Every standard field in its usual order: name and mobile required, and the rest as given. */
export function fieldsWith(modes: Partial<Record<StandardField, FieldMode>>): FormField[] {
  const all = {
    firstName: 'required',
    lastName: 'required',
    mobile: 'required',
    ...modes,
  } as const;
  return (Object.keys(standardQuestions) as StandardField[]).map((key) => ({
    key,
    mode: all[key] ?? 'off',
  }));
}

/** Short, because every further question loses candidates who are on a phone. */
export async function addDefaultForm({ db }: CompanyScope, i18n: I18n): Promise<void> {
  await db.insert(forms).values({
    name: i18n._(msg`Quick form`),
    isDefault: true,
    fields: fieldsWith({ email: 'optional', file: 'required', coverLetter: 'optional' }),
    customFields: [],
  });
}

export async function defaultFormId({ db }: CompanyScope): Promise<number> {
  const { id } = await one(
    db.select({ id: forms.id }).from(forms).where(eq(forms.isDefault, true)),
  );
  return id;
}
