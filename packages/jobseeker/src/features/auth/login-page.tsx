import { logInSeeker } from '@jazb/core/contract/seeker-auth';
import { Button, PasswordInput, TextInput } from '@jazb/ui';
import {
  Form,
  FormFailure,
  FormField,
  SubmitButton,
  sessions,
  useInstallation,
  useOperationForm,
  useRecaptcha,
} from '@jazb/ui/app';
import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { seekerPaths } from '../../shared';
import { AuthLink, AuthPage } from './auth-page';
import { forgetPath } from './paths';

const demoUsername = 'seeker@example.com';

export function LoginPage(): ReactElement {
  const { t } = useLingui();
  const demoPassword = useInstallation().data?.demoLogin?.password;
  const getRecaptchaToken = useRecaptcha('login');
  const form = useOperationForm({
    schema: logInSeeker.input,
    defaultValues: { username: '', password: '' },
    async onSubmit(values, send) {
      const extras = { referrer: document.referrer, recaptchaToken: await getRecaptchaToken() };
      sessions.jobseeker.start(await send(logInSeeker, { ...values, ...extras }));
    },
  });

  function enterDemo(): void {
    form.reset({ username: demoUsername, password: demoPassword });
    form.submit();
  }

  return (
    <AuthPage
      title={t`Job seeker login`}
      description={t`Apply with your saved resume, and follow your applications.`}
      footer={
        <Trans>
          No account yet? <AuthLink to={seekerPaths.register}>Register</AuthLink>
        </Trans>
      }
    >
      <Form form={form}>
        <FormField form={form} name="username" label={t`Email or mobile number`}>
          {(field) => <TextInput {...field} size="lg" type="email" autoComplete="username" />}
        </FormField>
        <FormField
          form={form}
          name="password"
          label={t`Password`}
          hint={<AuthLink to={forgetPath}>{t`Forgot your password?`}</AuthLink>}
        >
          {(field) => <PasswordInput {...field} size="lg" />}
        </FormField>
        <FormFailure form={form} />
        <SubmitButton form={form} size="lg">{t`Log in`}</SubmitButton>
        {demoPassword && (
          <Button
            variant="soft"
            size="lg"
            onClick={enterDemo}
          >{t`Log in as the demo job seeker`}</Button>
        )}
      </Form>
    </AuthPage>
  );
}
