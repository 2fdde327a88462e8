import { ApiError } from '@jazb/core/client';
import { resetSeekerPassword } from '@jazb/core/contract/seeker-auth';
import { passwordsMatch } from '@jazb/core/fields';
import { Button, Callout, toast } from '@jazb/ui';
import { Form, FormFailure, SubmitButton, sessions, useOperationForm } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { Link, useParams } from 'react-router';
import * as z from 'zod/mini';
import { seekerPaths } from '../../shared';
import { AuthLink, AuthPage, useAuthPath } from './auth-page';
import { blankPassword, newPassword, PasswordFields } from './password-fields';
import { forgetPath } from './paths';
import { inRecovery } from './recovery-call';

const schema = z.object(newPassword).check(passwordsMatch());

export function ResetPasswordPage(): ReactElement {
  const { t, i18n } = useLingui();
  const { username = '', code = '' } = useParams();
  const pathTo = useAuthPath();
  const [deadLinkReason, setDeadLinkReason] = useState<string>();
  const form = useOperationForm({
    schema,
    defaultValues: blankPassword,
    async onSubmit({ password }, send) {
      try {
        const grant = await inRecovery(
          send(resetSeekerPassword, { username, code, password }),
          i18n,
        );
        toast.success(grant.message);
        sessions.jobseeker.start(grant);
      } catch (error) {
        // The password has been checked here, so what is not valid is the address.
        if (!(error instanceof ApiError && [410, 422].includes(error.code))) throw error;
        setDeadLinkReason(error.message);
      }
    },
  });
  return (
    <AuthPage
      title={t`Choose a new password`}
      footer={<AuthLink to={seekerPaths.login}>{t`Back to logging in`}</AuthLink>}
    >
      {deadLinkReason ? (
        <>
          <Callout tone="danger">{deadLinkReason}</Callout>
          <Button asChild size="lg" variant="primary">
            <Link to={pathTo(forgetPath)}>{t`Restart the recovery`}</Link>
          </Button>
        </>
      ) : (
        <Form form={form}>
          <PasswordFields label={t`New password`} />
          <FormFailure form={form} />
          <SubmitButton form={form} size="lg">{t`Save and log in`}</SubmitButton>
        </Form>
      )}
    </AuthPage>
  );
}
