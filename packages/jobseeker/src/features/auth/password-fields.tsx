import { password } from '@jazb/core/fields';
import { PasswordInput } from '@jazb/ui';
import { FormField } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import * as z from 'zod/mini';

export const blankPassword = { password: '', passwordRepeat: '' };

/** With `passwordsMatch`, the part of a form's schema that these fields fill. */
export const newPassword = { password: password(), passwordRepeat: z.string() };

export function PasswordFields({ label }: { label: string }): ReactElement {
  const { t } = useLingui();
  const form = useFormContext<typeof blankPassword>();
  const fields = [
    { name: 'password', label, hint: t`At least 6 characters` },
    { name: 'passwordRepeat', label: t`Repeat the password` },
  ] as const;
  return (
    <>
      {fields.map((each) => (
        <FormField key={each.name} form={form} {...each}>
          {(field) => <PasswordInput {...field} size="lg" autoComplete="new-password" />}
        </FormField>
      ))}
    </>
  );
}
