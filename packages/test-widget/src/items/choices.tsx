/** @jsxImportSource preact */
import { choice, muted, style } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Words } from '../parts/words';
import { useRunner } from '../runner';
import type { ItemProps } from './item-props';
import { Drawing, figures, Matrix } from './matrix';
import { Picture } from './picture';

const list = style({
  display: 'grid',
  gap: '$2',
  label: { gap: '$3', minHeight: 52, paddingBlock: '$2', borderRadius: 'min($radii$md, 24px)' },
  'label > div': { flex: 1 },
  kbd: { display: 'none', color: '$textMuted', font: 'inherit', '@hover': { display: 'block' } },
});

export function Choices({ item: { type, options, grid }, value, onChange }: ItemProps): VNode {
  const { say, digits } = useRunner();
  const chosen = Array.isArray(value) ? value : [];
  const isMany = type === 'many';

  const choose = (option: number): void => {
    const next = [...options.keys()].filter(
      (index) => chosen.includes(index) !== (index === option),
    );
    if (!isMany) onChange([option], true);
    else onChange(next.length > 0 ? next : null);
  };

  return (
    <>
      {grid && <Matrix cells={grid} chosen={options[chosen[0] ?? -1]?.figure} />}
      <fieldset class={grid ? figures : list} dir={grid && 'ltr'} aria-labelledby="question">
        {isMany && <p class={muted}>{say(msg`Choose all that apply.`)}</p>}
        {options.map(({ text, image, figure }, index) => {
          const number = digits(index + 1);
          return (
            <label
              key={index}
              class={figure ? undefined : choice}
              data-chosen={chosen.includes(index)}
            >
              <input
                {...(isMany ? { type: 'checkbox' } : { type: 'radio' })}
                name="option"
                aria-label={figure && text}
                data-key={index + 1}
                checked={chosen.includes(index)}
                onClick={() => choose(index)}
              />
              {figure ? (
                <Drawing figure={figure} />
              ) : (
                <div>
                  {text && <Words text={text} />}
                  {image && <Picture path={image} alt={say(msg`Picture ${number}`)} />}
                </div>
              )}
              <kbd aria-hidden>{number}</kbd>
            </label>
          );
        })}
      </fieldset>
    </>
  );
}
