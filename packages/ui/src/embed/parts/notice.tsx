/** @jsxImportSource preact */
import type { ApiError } from '@jazb/core/client';
import { msg } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { muted, stack } from '../controls';
import { keyframes, style } from '../sheet';
import { useWidget } from '../widget';
import { Button } from './button';
import { Icon, type IconName } from './icon';

const notice = style({
  display: 'grid',
  justifyItems: 'center',
  gap: '$3',
  padding: '$8 0',
  textAlign: 'center',
  '> svg': {
    width: 56,
    height: 56,
    padding: '$4',
    borderRadius: '50%',
    background: '$accentSoft',
    color: '$accentText',
  },
  strong: { fontSize: 17 },
});

export interface NoticeProps {
  icon: IconName;
  heading: string;
  text?: string;
  children?: ComponentChildren;
}

export function Notice({ icon, heading, text, children }: NoticeProps): VNode {
  return (
    <div class={notice} role={icon === 'alert' ? 'alert' : 'status'}>
      <Icon name={icon} />
      <strong>{heading}</strong>
      {text && <p class={muted}>{text}</p>}
      {children}
    </div>
  );
}

export function Failure({ error, onRetry }: { error: ApiError; onRetry: () => void }): VNode {
  const { say } = useWidget();
  const advice = error.code ? undefined : say(msg`Check your connection, or try again shortly.`);
  return (
    <Notice icon="alert" heading={error.message} text={advice}>
      <Button onClick={onRetry}>{say(msg`Try again`)}</Button>
    </Notice>
  );
}

/** For whoever pasted the embed code. */
export function WrongAttribute({ name }: { name: string }): VNode {
  return (
    <Notice icon="alert" heading={useWidget().say(msg`The embed code needs a valid value for:`)}>
      <code dir="ltr">data-{name}</code>
    </Notice>
  );
}

const bone = style({
  height: 72,
  borderRadius: '$lg',
  background: '$subtle',
  '&:first-child': { width: '50%', height: 32 },
  '@motion': { animation: `${keyframes({ to: { opacity: 0.4 } })()} 0.8s infinite alternate` },
});

export function Skeleton(): VNode {
  return (
    <div class={stack} role="status" aria-label={useWidget().say(msg`Loading`)}>
      <div class={bone} />
      <div class={bone} />
      <div class={bone} />
    </div>
  );
}
