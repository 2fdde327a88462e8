import { logIn } from '@jazb/core/contract/auth';
import { employerUserTypeId } from '@jazb/core/domain';
import { Button, Callout, Ltr, PasswordInput, TextInput } from '@jazb/ui';
import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import {
  Form,
  FormFailure,
  FormField,
  SubmitButton,
  session,
  useInstallation,
  useOperationForm,
  useRecaptcha,
} from '../../shared';
import { AuthLink } from './auth-link';
import { AuthPage } from './auth-page';

export function LoginPage(): ReactElement {
  const { t } = useLingui();
  const demoLogin = useInstallation().data?.demoLogin;
  const getRecaptchaToken = useRecaptcha('login');
  const form = useOperationForm({
    schema: logIn.input,
    defaultValues: { username: '', password: '' },
    onSubmit: async (values, send) => {
      const recaptchaToken = await getRecaptchaToken();
      const userTypeId = String(employerUserTypeId);
      session.start(await send(logIn, { ...values, userTypeId, recaptchaToken }));
    },
  });

  function enterDemo(): void {
    form.reset({ ...demoLogin });
    form.submit();
  }

  return (
    <AuthPage
      title={t`Log in to Jazb`}
      description={t`Welcome back. Carry on where you left off.`}
      footer={
        <Trans>
          New to Jazb? <AuthLink to="/register">Register your company</AuthLink>
        </Trans>
      }
    >
      <Form form={form}>
        <FormField form={form} name="username" label={t`Email or mobile number`}>
          {(field) => <TextInput {...field} size="lg" type="email" autoComplete="username" />}
        </FormField>
        <FormField form={form} name="password" label={t`Password`}>
          {(field) => <PasswordInput {...field} size="lg" />}
        </FormField>
        <FormFailure form={form} />
        <SubmitButton form={form} size="lg">{t`Log in`}</SubmitButton>
        <AuthLink
          to="/forget-password"
          style={{ alignSelf: 'center' }}
        >{t`Forgot your password?`}</AuthLink>
      </Form>
      {demoLogin && (
        <Callout
          tone="accent"
          title={t`Demo company`}
          action={
            <Button
              size="sm"
              css={{ alignSelf: 'center' }}
              onClick={enterDemo}
            >{t`Try the demo`}</Button>
          }
        >
          <Ltr css={{ fontSize: '$sm' }}>
            {demoLogin.username} / {demoLogin.password}
          </Ltr>
        </Callout>
      )}
    </AuthPage>
  );
}
