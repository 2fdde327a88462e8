/** @jsxImportSource preact */
import { localiseDigits } from '@jazb/core';
import { alert, Button, muted, row, stack, style, title } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useBoard } from '../board/board-context';
import type { Application } from './use-application';

const actions = style({ justifyContent: 'center', '> [type=submit]': { flex: '0 1 320px' } });

const confirmation = style({
  display: 'grid',
  gap: '$3',
  padding: '$4',
  borderRadius: '$lg',
  background: '$accentSoft',
  textAlign: 'center',
});

const track = style({
  height: 8,
  borderRadius: 4,
  background: '$surface',
  overflow: 'hidden',
  div: { height: '100%', background: '$accentText', '@motion': { transition: 'width 0.2s' } },
});

export function MobileNumber({ mobile }: { mobile: string | null }): VNode {
  const grouped = mobile?.replace(/(\d{4})(\d{3})/, '$1 $2 ') ?? '';
  return (
    <b class={title} dir="ltr">
      {localiseDigits(grouped, useBoard().locale)}
    </b>
  );
}

function Progress({ fraction }: { fraction: number }): VNode {
  const { say, locale } = useBoard();
  const percent = Math.floor(fraction * 100);
  const label = say(msg`Sending`);
  return (
    <>
      <div class={track} role="progressbar" aria-label={label} aria-valuenow={percent}>
        <div style={{ width: `${percent}%` }} />
      </div>
      <p class={muted}>
        {label} {(percent / 100).toLocaleString(locale, { style: 'percent' })}
      </p>
    </>
  );
}

export interface SendPanelProps {
  application: Application;
  /** A chosen file is still being made ready. */
  isWaiting: boolean;
  onEditMobile: () => void;
}

/** One mistyped digit loses a candidate for good, so the number is shown back before sending. */
export function SendPanel({ application, isWaiting, onEditMobile }: SendPanelProps): VNode {
  const { say, account } = useBoard();
  const { stage, mobile, progress, failure } = application;
  const isFilling = stage === 'filling';
  const nextStep = isFilling ? msg`Continue` : msg`Confirm and send`;
  const buttons = (
    <div class={`${row} ${actions}`}>
      <Button type="submit" look="solid" aria-disabled={isWaiting || stage === 'sending'}>
        {say(account ? msg`Apply now` : nextStep)}
      </Button>
      {stage === 'confirming' && !account && (
        <Button look="plain" onClick={onEditMobile}>
          {say(msg`Change the number`)}
        </Button>
      )}
    </div>
  );
  if (isFilling) return buttons;
  const refusal = failure && (
    <div class={alert} role="alert">
      <b>{failure}</b>
      <p>{say(msg`Your application was not sent. Your answers are still here.`)}</p>
    </div>
  );
  if (stage === 'closed') {
    return (
      <div tabIndex={-1} data-outcome>
        {refusal}
      </div>
    );
  }
  return (
    <div class={account ? stack : confirmation} tabIndex={-1} data-outcome>
      {!account && (
        <>
          <p>{say(msg`Is this your mobile number?`)}</p>
          <MobileNumber mobile={mobile} />
        </>
      )}
      {stage === 'sending' && <Progress fraction={progress} />}
      {refusal}
      {buttons}
    </div>
  );
}
