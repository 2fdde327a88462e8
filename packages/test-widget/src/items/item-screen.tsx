/** @jsxImportSource preact */
import { toLatinDigits } from '@jazb/core';
import { muted, style } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Screen } from '../parts/screen';
import { Words } from '../parts/words';
import { useRunner } from '../runner';
import { Choices } from './choices';
import type { ItemProps } from './item-props';
import { MostLeast } from './most-least';
import { Picture } from './picture';
import { WrittenAnswer } from './written-answer';

const question = style({
  fontSize: 17,
  lineHeight: 1.75,
  '[data-type=scale] &': { minHeight: '3.5em' },
});
const keyHint = style({
  display: 'none',
  fontSize: '$sm',
  textAlign: 'center',
  '@hover': { display: 'block' },
});

interface ItemScreenProps extends ItemProps {
  caption: string;
  onBack?: () => void;
  onNext: () => void;
  children: ComponentChildren;
}

export function ItemScreen({
  item,
  value,
  onChange,
  caption,
  onBack,
  onNext,
  children,
}: ItemScreenProps): VNode {
  const { say, locale } = useRunner();
  // Arrow keys choose each radio button that they pass, and none of those is the last word.
  const isBrowsing = useRef(false);

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, code, repeat, ctrlKey, metaKey, altKey } = event;
    const { tagName } = event.target as Element;
    isBrowsing.current = key.startsWith('Arrow');
    if (tagName === 'TEXTAREA' || repeat || ctrlKey || metaKey || altKey) return;

    // The key's place serves layouts, such as the French, that put no digit on it.
    const digit = /^\d$/.exec(toLatinDigits(key))?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];
    const [back, forward] =
      locale === 'fa' ? ['ArrowRight', 'ArrowLeft'] : ['ArrowLeft', 'ArrowRight'];
    if (digit) {
      const screen = event.currentTarget as Element;
      screen.querySelector<HTMLElement>(`[data-key="${Number(digit) || 10}"]`)?.click();
    } else if (key === 'Enter' && tagName !== 'BUTTON') onNext();
    else if (key === forward && tagName !== 'INPUT' && onBack) onNext();
    else if (key === back && tagName !== 'INPUT') onBack?.();
    else return;
    event.preventDefault();
  };

  const Answer =
    item.type === 'text' ? WrittenAnswer : item.type === 'mostLeast' ? MostLeast : Choices;
  return (
    <Screen
      role="group"
      aria-labelledby="caption question"
      data-type={item.type}
      onKeyDown={onKeyDown}
      onKeyUp={() => Object.assign(isBrowsing, { current: false })}
    >
      <div>
        <p id="caption" class={muted}>
          {caption}
        </p>
        <h2 id="question" class={question}>
          <Words text={item.text} />
        </h2>
        {item.image && <Picture path={item.image} alt={say(msg`The question's picture`)} />}
      </div>
      <Answer
        item={item}
        value={value}
        onChange={(next, isFinal) => onChange(next, isFinal && !isBrowsing.current)}
      />
      {children}
      {item.type !== 'text' && (
        <p class={`${muted} ${keyHint}`}>{say(msg`Number keys choose, and Enter goes on.`)}</p>
      )}
    </Screen>
  );
}
