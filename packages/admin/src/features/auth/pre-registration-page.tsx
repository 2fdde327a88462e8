import { preRegister } from '@jazb/core/contract/auth';
import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { Form, FormFailure, SubmitButton, useOperationForm } from '../../shared';
import { AuthLink } from './auth-link';
import { AuthPage } from './auth-page';
import { blankRegistrant, RegistrantFields } from './registrant-fields';
import { SentNotice } from './sent-notice';

export function PreRegistrationPage(): ReactElement {
  const { t } = useLingui();
  const [isSent, setIsSent] = useState(false);
  const form = useOperationForm({
    schema: preRegister.input,
    defaultValues: blankRegistrant,
    onSubmit: async (values, send) => {
      await send(preRegister, values);
      setIsSent(true);
    },
  });

  return (
    <AuthPage
      title={t`Pre-registration`}
      description={t`Leave your details now, and finish registering later from the link we send you.`}
      footer={
        <Trans>
          Already have an account? <AuthLink to="/login">Log in</AuthLink>
        </Trans>
      }
    >
      {isSent ? (
        <SentNotice
          onEdit={() => setIsSent(false)}
        >{t`The link is on its way to you. It works once.`}</SentNotice>
      ) : (
        <Form form={form}>
          <RegistrantFields />
          <FormFailure form={form} />
          <SubmitButton form={form} size="lg">{t`Send the link`}</SubmitButton>
        </Form>
      )}
    </AuthPage>
  );
}
