import { PasswordInput } from '@jazb/ui';
import { FormField } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';

export function CurrentPasswordField(): ReactElement {
  const { t } = useLingui();
  const form = useFormContext<{ currentPassword: string }>();
  return (
    <FormField form={form} name="currentPassword" label={t`Current password`}>
      {(field) => <PasswordInput {...field} size="lg" />}
    </FormField>
  );
}
