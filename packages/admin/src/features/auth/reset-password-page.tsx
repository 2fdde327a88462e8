import { ApiError } from '@jazb/core/client';
import { resetPassword } from '@jazb/core/contract/auth';
import { passwordsMatch } from '@jazb/core/fields';
import { toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import * as z from 'zod/mini';
import {
  Form,
  FormFailure,
  SubmitButton,
  session,
  useOperationForm,
  useSearchParam,
} from '../../shared';
import { AuthLink } from './auth-link';
import { AuthPage } from './auth-page';
import { DeadLink } from './dead-link';
import { blankPassword, NewPasswordFields, newPassword } from './new-password-fields';

const schema = z.object(newPassword).check(passwordsMatch());

export function ResetPasswordPage(): ReactElement {
  const { t } = useLingui();
  const [token] = useSearchParam('token');
  const [deadLinkReason, setDeadLinkReason] = useState<string>();
  const form = useOperationForm({
    schema,
    defaultValues: blankPassword,
    onSubmit: async ({ password }, send) => {
      try {
        const grant = await send(resetPassword, { token: token ?? '', password });
        toast.success(grant.message);
        session.start(grant);
      } catch (error) {
        if (!(error instanceof ApiError && error.code === 410)) throw error;
        setDeadLinkReason(error.message);
      }
    },
  });

  return (
    <AuthPage
      title={t`Choose a new password`}
      footer={<AuthLink to="/login">{t`Back to logging in`}</AuthLink>}
    >
      {!token || deadLinkReason ? (
        <DeadLink
          reason={deadLinkReason}
          restart={{ to: '/forget-password', label: t`Restart the recovery` }}
        />
      ) : (
        <Form form={form}>
          <NewPasswordFields />
          <FormFailure form={form} />
          <SubmitButton form={form} size="lg">{t`Save and log in`}</SubmitButton>
        </Form>
      )}
    </AuthPage>
  );
}
