import type { registrant } from '@jazb/core/contract/auth';
import { Grid, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import type * as z from 'zod/mini';
import { FormField } from '../../shared';

export type Registrant = z.input<typeof registrant>;

export const blankRegistrant: Registrant = { firstName: '', lastName: '', mobile: '', email: '' };

export function RegistrantFields(): ReactElement {
  const { t } = useLingui();
  const form = useFormContext<Registrant>();
  return (
    <>
      <Grid columns={2}>
        <FormField form={form} name="firstName" label={t`First name`}>
          {(field) => <TextInput {...field} size="lg" autoComplete="given-name" />}
        </FormField>
        <FormField form={form} name="lastName" label={t`Last name`}>
          {(field) => <TextInput {...field} size="lg" autoComplete="family-name" />}
        </FormField>
      </Grid>
      <FormField form={form} name="mobile" label={t`Mobile number`}>
        {(field) => <TextInput {...field} size="lg" type="tel" autoComplete="tel-national" />}
      </FormField>
      <FormField form={form} name="email" label={t`Email`}>
        {(field) => <TextInput {...field} size="lg" type="email" autoComplete="email" />}
      </FormField>
    </>
  );
}
