/** @jsxImportSource preact */
import { choice, row, style } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useBoard } from '../board/board-context';
import { Select } from '../parts/select';
import { described, Field, type FieldProps, labelled } from './field';

const spread = style({ '> *': { flex: '1 1 auto' } });

export function ChoiceField(props: FieldProps<'single' | 'multiple'>): VNode {
  const { say } = useBoard();
  const { question, path, value, onChange } = props;
  const { options, required } = question;
  const isMultiple = question.type === 'multiple';
  // An employer's own options may be whole sentences, which a closed list would cut short.
  const isCustom = typeof question.label === 'string';

  if (!isMultiple && options.length > (isCustom ? 6 : 2)) {
    return (
      <Field of={props}>
        <Select
          {...labelled(props)}
          blank={say(msg`Select`)}
          options={options}
          value={value}
          onChoose={onChange}
        />
      </Field>
    );
  }

  const isChosen = (id: unknown): boolean => [value].flat().includes(id);
  const toggle = (toggled: string | number): void => {
    const ids = options.map(({ id }) => id);
    if (isMultiple) onChange(ids.filter((id) => isChosen(id) !== (id === toggled)));
    // Pressing it again is the only way to take back an optional answer.
    else onChange(isChosen(toggled) && !required ? undefined : toggled);
  };

  return (
    <Field of={props} isGroup isWide={isCustom}>
      <div class={isCustom ? row : `${row} ${spread}`}>
        {options.map(({ id, text }) => (
          <label key={id} class={choice} data-chosen={isChosen(id)}>
            <input
              {...described(props)}
              {...(isMultiple ? { type: 'checkbox' } : { type: 'radio' })}
              name={path}
              checked={isChosen(id)}
              onClick={() => toggle(id)}
            />
            {say(text)}
          </label>
        ))}
      </div>
    </Field>
  );
}
