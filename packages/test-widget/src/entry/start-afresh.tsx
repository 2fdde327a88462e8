/** @jsxImportSource preact */
import { Button, muted, row, style } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useRunner } from '../runner';

const footer = style({
  justifyContent: 'center',
  margin: '$6 0 0',
  paddingTop: '$2',
  borderTop: '1px solid $border',
});

interface StartAfreshProps {
  question: string;
  /** What is left behind, which is said before it is. */
  warning: string;
  onConfirm: () => void;
}

/** Lets the next person on a shared device leave the remembered sitting. */
export function StartAfresh({ question, warning, onConfirm }: StartAfreshProps): VNode {
  const { say } = useRunner();
  const [isAsking, setIsAsking] = useState(false);
  return (
    <p class={`${row} ${muted} ${footer}`}>
      <span aria-live="polite">{isAsking ? warning : question}</span>
      <Button look="plain" onClick={() => setIsAsking(!isAsking)}>
        {say(isAsking ? msg`Cancel` : msg`Start afresh`)}
      </Button>
      {isAsking && <Button onClick={onConfirm}>{say(msg`Start afresh`)}</Button>}
    </p>
  );
}
