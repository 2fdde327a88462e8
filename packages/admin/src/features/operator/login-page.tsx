import { logInOperator } from '@jazb/core/contract/operator-auth';
import { Callout, Card, Heading, Ltr, PasswordInput, Stack, Text, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import {
  Form,
  FormFailure,
  FormField,
  PublicLayout,
  SubmitButton,
  sessions,
  useInstallation,
  useOperationForm,
  usePageTitle,
  useRecaptcha,
} from '../../shared';

export function OperatorLoginPage(): ReactElement {
  const { t } = useLingui();
  const title = t`Operator console`;
  const demoLogin = useInstallation().data?.demoLogin;
  const getRecaptchaToken = useRecaptcha('login');
  const form = useOperationForm({
    schema: logInOperator.input,
    defaultValues: { username: '', password: '' },
    onSubmit: async (values, send) => {
      const recaptchaToken = await getRecaptchaToken();
      sessions.operator.start(await send(logInOperator, { ...values, recaptchaToken }));
    },
  });
  usePageTitle(title);

  return (
    <PublicLayout>
      <Stack>
        <Card padding="lg">
          <Form form={form}>
            <div>
              <Heading as="h1" size="xl">
                {title}
              </Heading>
              <Text as="p" tone="muted">{t`For those who run this installation.`}</Text>
            </div>
            <FormField form={form} name="username" label={t`Email`}>
              {(field) => <TextInput {...field} size="lg" type="email" autoComplete="username" />}
            </FormField>
            <FormField form={form} name="password" label={t`Password`}>
              {(field) => <PasswordInput {...field} size="lg" />}
            </FormField>
            <FormFailure form={form} />
            <SubmitButton form={form} size="lg">{t`Log in`}</SubmitButton>
          </Form>
        </Card>
        {demoLogin && (
          <Callout tone="accent" title={t`Demo account`}>
            <Ltr translate="no">operator@example.com / {demoLogin.password}</Ltr>
          </Callout>
        )}
      </Stack>
    </PublicLayout>
  );
}
