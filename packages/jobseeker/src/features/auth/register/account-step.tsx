import { ApiError } from '@jazb/core/client';
import { registerSeeker, sendRegistrationCode } from '@jazb/core/contract/seeker-auth';
import { passwordsMatch } from '@jazb/core/fields';
import { Callout, Inline } from '@jazb/ui';
import { call, Form, FormFailure, SubmitButton, sessions, useOperationForm } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import * as z from 'zod/mini';
import { seekerPaths } from '../../../shared';
import { AuthLink } from '../auth-page';
import { CodeField } from '../code-field';
import { blankPassword, newPassword, PasswordFields } from '../password-fields';
import { forgetPath } from '../paths';
import { draft, type FirstStep, keep } from './draft';

const schema = z
  .object({ ...newPassword, code: registerSeeker.input.shape.code })
  .check(passwordsMatch());

interface AccountStepProps {
  sent: NonNullable<FirstStep['sent']>;
  onBack: () => void;
  /** The server no longer has the draft. */
  onLapse: (reason: string) => void;
}

export function AccountStep({ sent, onBack, onLapse }: AccountStepProps): ReactElement {
  const { t } = useLingui();
  const [takenReason, setTakenReason] = useState<string>();
  const username = sent.mobile;
  const form = useOperationForm({
    schema,
    defaultValues: { code: '', ...blankPassword },
    async onSubmit({ code, password }, send) {
      const { resumeId, resumeToken } = draft.$firstStep.get() ?? {};
      try {
        const referrer = document.referrer;
        sessions.jobseeker.start(
          await send(registerSeeker, { username, code, password, referrer, resumeId, resumeToken }),
        );
        draft.purge();
      } catch (error) {
        if (!(error instanceof ApiError && [409, 410].includes(error.code))) throw error;
        (error.code === 409 ? setTakenReason : onLapse)(error.message);
      }
    },
  });

  async function resend(): Promise<void> {
    await call(sendRegistrationCode, { username });
    keep({ sent: { mobile: username, at: Date.now() } });
  }

  return (
    <Form form={form}>
      <CodeField
        recipient={username}
        sentAt={sent.at}
        onResend={resend}
        onChangeRecipient={onBack}
      />
      {/* So that a password manager saves the number, and not the code, as the username. */}
      <input hidden readOnly autoComplete="username" value={username} />
      <PasswordFields label={t`Password`} />
      {takenReason && (
        <Callout tone="warning" title={takenReason}>
          <Inline gap={4}>
            <AuthLink to={seekerPaths.login}>{t`Log in`}</AuthLink>
            <AuthLink to={forgetPath}>{t`Forgot your password?`}</AuthLink>
          </Inline>
        </Callout>
      )}
      <FormFailure form={form} />
      <SubmitButton form={form} size="lg">{t`Create the account`}</SubmitButton>
    </Form>
  );
}
