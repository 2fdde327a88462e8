import {
  Button,
  Inline,
  Ltr,
  Stack,
  Text,
  TextInput,
  TextLink,
  toast,
  useNumberFormat,
} from '@jazb/ui';
import { FormField, ignoreApiError, useInstallation } from '@jazb/ui/app';
import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useEffect, useState } from 'react';
import { useFormContext } from 'react-hook-form';

const resendAfterMs = 60_000;

function useSecondsUntil(time: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return Math.max(0, Math.floor(Math.min(resendAfterMs, time - now) / 1000));
}

interface CodeFieldProps {
  recipient: string;
  /** When the first code went, if not just now. */
  sentAt?: number;
  onResend: () => Promise<unknown>;
  onChangeRecipient: () => void;
}

/** The `code` of the enclosing form. */
export function CodeField({
  recipient,
  sentAt,
  onResend,
  onChangeRecipient,
}: CodeFieldProps): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const form = useFormContext<{ code: string }>();
  const isLocal = useInstallation().data?.mode === 'local';
  const [lastSentAt, setLastSentAt] = useState(sentAt ?? Date.now);
  const [isResending, setIsResending] = useState(false);
  const secondsLeft = useSecondsUntil(lastSentAt + resendAfterMs);
  const seconds = format.number(secondsLeft);
  const shown = recipient.includes('@') ? recipient : format.digits(recipient);

  async function resend(): Promise<void> {
    setIsResending(true);
    try {
      await onResend();
      setLastSentAt(Date.now());
      form.resetField('code');
      toast.success(t`A new code has been sent`);
    } catch (error) {
      ignoreApiError(error);
    }
    setIsResending(false);
  }

  return (
    <Stack gap={2}>
      <Text as="p">
        <Trans>
          We sent a six-digit code to <Ltr>{shown}</Ltr>. It lasts five minutes.
        </Trans>{' '}
        <TextLink asChild>
          <button type="button" onClick={onChangeRecipient}>{t`Edit`}</button>
        </TextLink>
      </Text>
      <FormField form={form} name="code" label={t`Verification code`}>
        {(field) => (
          <TextInput
            {...field}
            autoFocus
            size="lg"
            dir="ltr"
            inputMode="numeric"
            autoComplete="one-time-code"
          />
        )}
      </FormField>
      <Inline justify="between">
        <Button
          size="sm"
          variant="ghost"
          disabled={secondsLeft > 0}
          loading={isResending}
          onClick={resend}
        >
          {secondsLeft > 0 ? t`Send again in ${seconds} s` : t`Send the code again`}
        </Button>
        {isLocal && (
          <TextLink
            external
            href="/outbox"
            css={{ fontSize: '$sm' }}
          >{t`See it in the demo's outbox`}</TextLink>
        )}
      </Inline>
    </Stack>
  );
}
