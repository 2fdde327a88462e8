import { logIn } from '@jazb/core/contract/auth';
import { PasswordInput, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import {
  Form,
  FormFailure,
  FormField,
  Page,
  SubmitButton,
  session,
  useOperationForm,
} from '../../shared';

export function LoginPage(): ReactElement {
  const { t } = useLingui();
  const form = useOperationForm({
    schema: logIn.input,
    defaultValues: { username: '', password: '' },
    onSubmit: async (values, send) => session.start(await send(logIn, values)),
  });
  return (
    <Page title={t`Log in`} layout="narrow">
      <Form form={form}>
        <FormField form={form} name="username" label={t`Email or mobile number`}>
          {(field) => <TextInput {...field} dir="ltr" autoComplete="username" />}
        </FormField>
        <FormField form={form} name="password" label={t`Password`}>
          {(field) => <PasswordInput {...field} />}
        </FormField>
        <FormFailure form={form} />
        <SubmitButton form={form}>{t`Log in`}</SubmitButton>
      </Form>
    </Page>
  );
}
