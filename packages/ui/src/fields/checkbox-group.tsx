import type { ReactElement } from 'react';
import { Checkbox } from './checkbox';
import { ChoiceList } from './choice';
import { type ControlProps, FieldContext, useFieldGroup } from './field-context';
import { type Option, type OptionId, toggled } from './option';

export interface CheckboxGroupProps<Id extends OptionId>
  extends ControlProps<Id[], HTMLButtonElement> {
  options: readonly Option<Id>[];
  inline?: boolean;
}

export function CheckboxGroup<Id extends OptionId>({
  options,
  value,
  onChange,
  name,
  disabled,
  ref,
  ...rest
}: CheckboxGroupProps<Id>): ReactElement {
  const chosen = value ?? [];
  return (
    <ChoiceList role="group" {...useFieldGroup()} {...rest}>
      <FieldContext value={null}>
        {options.map((option, index) => (
          <Checkbox
            key={option.id}
            ref={index === 0 ? ref : undefined}
            name={name}
            label={option.text}
            description={option.description}
            disabled={disabled || option.disabled}
            value={chosen.includes(option.id)}
            onChange={() => onChange(toggled(chosen, option.id))}
          />
        ))}
      </FieldContext>
    </ChoiceList>
  );
}
