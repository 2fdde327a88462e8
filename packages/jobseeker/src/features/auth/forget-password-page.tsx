import { confirmRecoveryCode, sendRecoveryCode } from '@jazb/core/contract/seeker-auth';
import { TextInput } from '@jazb/ui';
import { call, Form, FormFailure, FormField, SubmitButton, useOperationForm } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { seekerPaths } from '../../shared';
import { AuthLink, AuthPage, useAuthPath } from './auth-page';
import { CodeField } from './code-field';
import { forgetPath, resetPath } from './paths';
import { inRecovery } from './recovery-call';

interface SentCode {
  username: string;
  sentAt: number;
}

function CodeForm({ username, sentAt }: SentCode): ReactElement {
  const { t, i18n } = useLingui();
  const navigate = useNavigate();
  const pathTo = useAuthPath();
  const form = useOperationForm({
    schema: confirmRecoveryCode.input,
    defaultValues: { username, code: '' },
    async onSubmit(values, send) {
      const { resetCode } = await inRecovery(send(confirmRecoveryCode, values), i18n);
      await navigate(pathTo(`${resetPath}/${encodeURIComponent(username)}/${resetCode}`), {
        replace: true,
      });
    },
  });
  return (
    <Form form={form}>
      <CodeField
        recipient={username}
        sentAt={sentAt}
        onResend={() => call(sendRecoveryCode, { username })}
        onChangeRecipient={() => navigate(pathTo(forgetPath), { replace: true })}
      />
      <FormFailure form={form} />
      <SubmitButton form={form} size="lg">{t`Continue`}</SubmitButton>
    </Form>
  );
}

export function ForgetPasswordPage(): ReactElement {
  const { t, i18n } = useLingui();
  const navigate = useNavigate();
  const pathTo = useAuthPath();
  // In the history, because a phone may reload the page while its owner reads the SMS.
  const sent: SentCode | null = useLocation().state;
  const form = useOperationForm({
    schema: sendRecoveryCode.input,
    defaultValues: { username: sent?.username ?? '' },
    async onSubmit(values, send) {
      const { username } = sendRecoveryCode.input.parse(values);
      await inRecovery(send(sendRecoveryCode, { username }), i18n);
      await navigate(pathTo(forgetPath), {
        replace: true,
        state: { username, sentAt: Date.now() },
      });
    },
  });
  return (
    <AuthPage
      title={t`Recover your password`}
      description={
        !sent && t`We will send a code to the mobile number or email that you log in with.`
      }
      footer={<AuthLink to={seekerPaths.login}>{t`Back to logging in`}</AuthLink>}
    >
      {sent ? (
        <CodeForm {...sent} />
      ) : (
        <Form form={form}>
          <FormField form={form} name="username" label={t`Email or mobile number`}>
            {(field) => <TextInput {...field} size="lg" type="email" autoComplete="username" />}
          </FormField>
          <FormFailure form={form} />
          <SubmitButton form={form} size="lg">{t`Send the code`}</SubmitButton>
        </Form>
      )}
    </AuthPage>
  );
}
