import { logOut } from '@jazb/core/contract/auth';
import { acceptInvitation, type openInvitation } from '@jazb/core/contract/invitations';
import type { OutputOf } from '@jazb/core/contract/operation';
import { passwordsMatch } from '@jazb/core/fields';
import { Grid, TextInput, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import * as z from 'zod/mini';
import {
  Form,
  FormFailure,
  FormField,
  ignoreApiError,
  read,
  SubmitButton,
  session,
  useOperationForm,
} from '../../shared';
import { blankPassword, NewPasswordFields, newPassword } from '../auth';

export type Invitation = OutputOf<typeof openInvitation>;

const schema = z.extend(acceptInvitation.input, newPassword).check(passwordsMatch());

interface AcceptFormProps {
  token: string;
  invitation: Invitation;
}

export function AcceptForm({
  token,
  invitation: { mobile, email },
}: AcceptFormProps): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const navigate = useNavigate();
  const form = useOperationForm({
    schema,
    defaultValues: {
      token,
      firstName: '',
      lastName: '',
      mobile: format.digits(mobile ?? ''),
      email: email ?? '',
      ...blankPassword,
    },
    async onSubmit({ passwordRepeat, ...values }, send) {
      const grant = await send(acceptInvitation, values);
      if (session.tokens()) await read(logOut, {}).catch(ignoreApiError);
      // Nothing of the earlier account may stay behind, in storage or in the cache.
      session.clear();
      session.start(grant);
      await navigate('/dashboard', { replace: true });
    },
  });
  const fixedMobile = t`The invitation is for this number, so it cannot be changed here.`;
  const fixedEmail = t`The invitation is for this address, so it cannot be changed here.`;

  return (
    <Form form={form}>
      <Grid columns={2}>
        <FormField form={form} name="firstName" label={t`First name`}>
          {(field) => <TextInput {...field} size="lg" autoComplete="given-name" />}
        </FormField>
        <FormField form={form} name="lastName" label={t`Last name`}>
          {(field) => <TextInput {...field} size="lg" autoComplete="family-name" />}
        </FormField>
      </Grid>
      <FormField form={form} name="mobile" label={t`Mobile number`} hint={mobile && fixedMobile}>
        {(field) => (
          <TextInput
            {...field}
            size="lg"
            type="tel"
            autoComplete="tel-national"
            readOnly={Boolean(mobile)}
          />
        )}
      </FormField>
      <FormField
        form={form}
        name="email"
        label={t`Email`}
        hint={email && fixedEmail}
        optional={!email}
      >
        {(field) => (
          <TextInput
            {...field}
            size="lg"
            type="email"
            autoComplete="email"
            readOnly={Boolean(email)}
          />
        )}
      </FormField>
      <NewPasswordFields />
      <FormFailure form={form} />
      <SubmitButton form={form} size="lg">{t`Accept and log in`}</SubmitButton>
    </Form>
  );
}
