/** @jsxImportSource preact */
import { longestWrittenAnswer } from '@jazb/core/domain';
import { control, muted, style, textDirection } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useRunner } from '../runner';
import type { ItemProps } from './item-props';

const box = style({
  textarea: { marginBottom: '$1', borderRadius: 'min($radii$md, 16px)', resize: 'vertical' },
});

export function WrittenAnswer({ value, onChange }: ItemProps): VNode {
  const { say, digits } = useRunner();
  // Blank space is no answer, but it may be how one begins.
  const [blank, setBlank] = useState('');
  const text = typeof value === 'string' ? value : blank;
  const [length, most] = [digits(text.length), digits(longestWrittenAnswer)];
  const type = (typed: string): void => {
    setBlank(typed.trim() ? '' : typed);
    onChange(typed.trim() ? typed : null);
  };
  return (
    <div class={box}>
      <textarea
        class={control}
        rows={7}
        dir={textDirection(text)}
        maxLength={longestWrittenAnswer}
        aria-labelledby="question"
        placeholder={say(msg`Write your answer`)}
        value={text}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
      <p class={muted}>{say(msg`${length} of ${most} characters`)}</p>
    </div>
  );
}
