/** @jsxImportSource preact */
import type { ApiError } from '@jazb/core/client';
import { keyframes, muted, stack, style } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useBoard } from '../board/board-context';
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
  const { say } = useBoard();
  const advice = error.code ? undefined : say(msg`Check your connection, or try again shortly.`);
  return (
    <Notice icon="alert" heading={error.message} text={advice}>
      <Button onClick={onRetry}>{say(msg`Try again`)}</Button>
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
    <div class={stack} role="status" aria-label={useBoard().say(msg`Loading`)}>
      <div class={bone} />
      <div class={bone} />
      <div class={bone} />
    </div>
  );
}
