import { requestPasswordReset } from '@jazb/core/contract/auth';
import { Ltr, TextInput } from '@jazb/ui';
import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { Form, FormFailure, FormField, SubmitButton, useOperationForm } from '../../shared';
import { AuthLink } from './auth-link';
import { AuthPage } from './auth-page';
import { SentNotice } from './sent-notice';

export function ForgetPasswordPage(): ReactElement {
  const { t } = useLingui();
  const [recipient, setRecipient] = useState<string | null>(null);
  const form = useOperationForm({
    schema: requestPasswordReset.input,
    defaultValues: { username: '' },
    onSubmit: async (values, send) => {
      await send(requestPasswordReset, values);
      setRecipient(values.username);
    },
  });

  return (
    <AuthPage
      title={t`Password recovery`}
      description={t`We send you a link for choosing a new password.`}
      footer={<AuthLink to="/login">{t`Back to logging in`}</AuthLink>}
    >
      {recipient ? (
        <SentNotice onEdit={() => setRecipient(null)}>
          <Trans>
            If <Ltr>{recipient}</Ltr> has an account, the link is on its way.
          </Trans>
        </SentNotice>
      ) : (
        <Form form={form}>
          <FormField form={form} name="username" label={t`Email or mobile number`}>
            {(field) => <TextInput {...field} size="lg" type="email" autoComplete="username" />}
          </FormField>
          <FormFailure form={form} />
          <SubmitButton form={form} size="lg">{t`Send the link`}</SubmitButton>
        </Form>
      )}
    </AuthPage>
  );
}
