/** @jsxImportSource preact */
import { choice, muted, style } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import { Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useRunner } from '../runner';
import type { ItemProps } from './item-props';

const none = -1;

const table = style({
  display: 'grid',
  gridTemplateColumns: '1fr 56px 56px',
  alignItems: 'center',
  gap: '$2',
  '> small': { textAlign: 'center', whiteSpace: 'nowrap' },
  label: { justifyContent: 'center', minHeight: 56 },
});

export function MostLeast({ item: { options }, value, onChange }: ItemProps): VNode {
  const { say } = useRunner();
  // Half of a pair is no answer yet.
  const [half, setHalf] = useState([none, none]);
  const pair = Array.isArray(value) ? value : half;
  const sides = [say(msg`Most`), say(msg`Least`)];
  // Number keys fill the side that is empty, and begin again when neither is.
  const keyedSide = Math.max(0, pair.indexOf(none));

  const choose = (side: number, option: number): void => {
    const next = pair.map((held, at) => (at === side ? option : held === option ? none : held));
    setHalf(next);
    if (!next.includes(none)) onChange(next, true);
    else if (value) onChange(null);
  };

  return (
    <div class={table}>
      <span />
      {sides.map((name) => (
        <small key={name} class={muted} aria-hidden>
          {name}
        </small>
      ))}
      {options.map(({ text }, option) => (
        <Fragment key={option}>
          <span>{text}</span>
          {sides.map((name, side) => (
            <label key={name} class={choice} data-chosen={pair[side] === option}>
              <input
                type="radio"
                name={name}
                aria-label={`${name}: ${text}`}
                data-key={side === keyedSide ? option + 1 : undefined}
                checked={pair[side] === option}
                onClick={() => choose(side, option)}
              />
            </label>
          ))}
        </Fragment>
      ))}
    </div>
  );
}
