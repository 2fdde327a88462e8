/** @jsxImportSource preact */
import { Button, Icon, muted, style, unseen } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { clockText, useSecondsLeft } from '../parts/use-seconds-left';
import { useRunner } from '../runner';
import type { AnswerSheet } from './answer-sheet';

const bar = style({
  position: 'sticky',
  top: 0,
  zIndex: 1,
  margin: '-$3 0 $3',
  background: '$surface',
  '> div:first-child': {
    display: 'flex',
    alignItems: 'center',
    gap: '$3',
    minHeight: 48,
    whiteSpace: 'nowrap',
  },
  span: { display: 'flex', alignItems: 'center', gap: '$1' },
  button: { marginInlineStart: 'auto', fontSize: '$md' },
  '[role=timer]': {
    flex: 'none',
    minWidth: 64,
    fontWeight: 700,
    fontVariantNumeric: 'tabular-nums',
  },
  '[data-urgent=true]': { color: '$dangerText' },
  '[data-saving=retrying]': { color: '$warningText' },
});

const progress = style({
  overflow: 'hidden',
  borderRadius: 3,
  background: '$muted',
  div: { height: 6, background: '$accentText', '@motion': { transition: 'width 0.2s' } },
});

const offline = style({
  marginTop: '$4',
  padding: '$2 $3',
  borderRadius: '$lg',
  background: '$warningSoft',
  color: '$warningText',
  fontSize: '$md',
});

function Timer({ endsAt, onTimeUp }: { endsAt: number; onTimeUp: () => void }): VNode {
  const { say, digits } = useRunner();
  const seconds = useSecondsLeft(endsAt);
  const isUrgent = seconds < 60;
  useEffect(() => {
    if (seconds === 0) onTimeUp();
  }, [seconds]);
  return (
    <>
      <span role="timer" aria-label={say(msg`Time left`)} data-urgent={isUrgent}>
        <Icon name="clock" />
        {digits(clockText(seconds))}
      </span>
      <span class={unseen} aria-live="assertive">
        {isUrgent && say(msg`Less than a minute is left`)}
      </span>
    </>
  );
}

interface StatusBarProps {
  sheet: AnswerSheet;
  onTimeUp: () => void;
  onOverview?: () => void;
}

export function StatusBar({
  sheet: { answers, endsAt, saving },
  onTimeUp,
  onOverview,
}: StatusBarProps): VNode {
  const { say } = useRunner();
  const answered = answers.filter((answer) => answer !== null).length;
  const states = {
    saved: ['check', msg`Saved`],
    saving: ['upload', msg`Saving`],
    retrying: ['alert', msg`Not sent`],
  } as const;
  const [icon, text] = states[saving];
  return (
    <div class={bar}>
      <div>
        {endsAt !== null && <Timer endsAt={endsAt} onTimeUp={onTimeUp} />}
        {(answered > 0 || saving !== 'saved') && (
          <span class={muted} data-saving={saving}>
            <Icon name={icon} />
            {say(text)}
          </span>
        )}
        {onOverview && (
          <Button look="plain" onClick={onOverview}>
            {say(msg`All questions`)}
          </Button>
        )}
      </div>
      <div
        class={progress}
        role="progressbar"
        aria-label={say(msg`Questions answered`)}
        aria-valuenow={answered}
        aria-valuemax={answers.length}
      >
        <div style={{ width: `${(100 * answered) / answers.length}%` }} />
      </div>
    </div>
  );
}

/** Under the question, so that nothing moves beneath a finger when the connection drops. */
export function OfflineNote({ sheet }: { sheet: AnswerSheet }): VNode {
  const { say } = useRunner();
  return (
    <div role="status">
      {sheet.saving === 'retrying' && (
        <p class={offline}>
          {say(
            msg`There is no connection. Carry on: your answers wait on this device, and are sent when it is back.`,
          )}
        </p>
      )}
    </div>
  );
}
