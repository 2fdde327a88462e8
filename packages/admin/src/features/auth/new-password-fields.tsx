import { password } from '@jazb/core/fields';
import { PasswordInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import * as z from 'zod/mini';
import { FormField } from '../../shared';

export const newPassword = { password: password(), passwordRepeat: z.string() };

export const blankPassword = { password: '', passwordRepeat: '' };

export function NewPasswordFields(): ReactElement {
  const { t } = useLingui();
  const form = useFormContext<typeof blankPassword>();
  return (
    <>
      <FormField form={form} name="password" label={t`Password`} hint={t`At least 6 characters`}>
        {(field) => <PasswordInput {...field} size="lg" autoComplete="new-password" />}
      </FormField>
      <FormField form={form} name="passwordRepeat" label={t`Repeat the password`}>
        {(field) => <PasswordInput {...field} size="lg" autoComplete="new-password" />}
      </FormField>
    </>
  );
}
