import { TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { FormField } from '../../shared';

/** Someone else's name, so the browser must not offer the user's own. */
export function NameFields(): ReactElement {
  const { t } = useLingui();
  const form = useFormContext<{ firstName: string; lastName: string }>();
  return (
    <>
      <FormField form={form} name="firstName" label={t`First name`} required>
        {(field) => <TextInput {...field} autoComplete="off" />}
      </FormField>
      <FormField form={form} name="lastName" label={t`Last name`} required>
        {(field) => <TextInput {...field} autoComplete="off" />}
      </FormField>
    </>
  );
}
