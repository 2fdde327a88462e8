/** @jsxImportSource preact */
import { Button, muted, row, style } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TestIntroduction } from '../api';
import { column, Screen } from '../parts/screen';
import { Submit, useAttempt } from '../parts/submit';
import { TestHeading } from '../parts/test-heading';
import { clockText, useSecondsLeft } from '../parts/use-seconds-left';
import { useRunner } from '../runner';
import { TextField } from './text-field';

const resendWaitMs = 60_000;
const ends = style({ justifyContent: 'space-between' });

interface CodeFormProps {
  test: TestIntroduction;
  mobile: string;
  onConfirm: (code: string) => Promise<void>;
  onResend: () => Promise<void>;
  onBack: () => void;
}

export function CodeForm({ test, mobile, onConfirm, onResend, onBack }: CodeFormProps): VNode {
  const { say, digits } = useRunner();
  const [code, setCode] = useState('');
  const [sentAt, setSentAt] = useState(() => performance.now());
  const secondsToWait = useSecondsLeft(sentAt + resendWaitMs);
  const attempt = useAttempt();
  const [number, wait] = [digits(mobile), digits(clockText(secondsToWait))];

  const submit = (event: Event): void => {
    event.preventDefault();
    attempt.run(() => onConfirm(code));
  };
  const resend = async (): Promise<void> => {
    await onResend();
    setCode('');
    setSentAt(performance.now());
  };

  return (
    <Screen>
      <TestHeading test={test} />
      <form class={column} noValidate onSubmit={submit}>
        <p>{say(msg`Enter the six-digit code that we sent to ${number}.`)}</p>
        <TextField
          name="one-time-code"
          keyboard="numeric"
          label={say(msg`Verification code`)}
          value={code}
          error={Object.values(attempt.error?.errors ?? {})[0]}
          onChange={setCode}
        />
        <Submit attempt={attempt}>{say(msg`Continue`)}</Submit>
      </form>
      <div class={`${row} ${ends}`}>
        {secondsToWait > 0 ? (
          <span class={muted}>{say(msg`A new code in ${wait}`)}</span>
        ) : (
          <Button look="plain" onClick={() => attempt.run(resend)}>
            {say(msg`Send a new code`)}
          </Button>
        )}
        <Button look="plain" onClick={onBack}>
          {say(msg`Change the number`)}
        </Button>
      </div>
    </Screen>
  );
}
