import { RadioGroup as Radix } from 'radix-ui';
import type { ReactElement } from 'react';
import { styled } from '../theme/stitches';
import { Choice, ChoiceList, choiceMark } from './choice';
import { type ControlProps, useFieldControl, useFieldGroup } from './field-context';
import { keyOf, type Option, type OptionId, optionWithKey } from './option';

const Radio = styled(Radix.Item, choiceMark, {
  borderRadius: '$full',
  '&[data-state="checked"]::after': {
    content: '""',
    width: 6,
    height: 6,
    borderRadius: '$full',
    backgroundColor: 'currentColor',
  },
});

export interface RadioGroupProps<Id extends OptionId> extends ControlProps<Id, HTMLDivElement> {
  options: readonly Option<Id>[];
  inline?: boolean;
}

export function RadioGroup<Id extends OptionId>({
  options,
  value,
  onChange,
  inline,
  ...rest
}: RadioGroupProps<Id>): ReactElement {
  function choose(key: string): void {
    const option = optionWithKey(options, key);
    if (option) onChange(option.id);
  }
  return (
    <Radix.Root
      asChild
      {...useFieldControl()}
      {...useFieldGroup()}
      value={value == null ? '' : keyOf(value)}
      onValueChange={choose}
      {...rest}
    >
      <ChoiceList inline={inline}>
        {options.map(({ id, text, description, disabled }) => (
          <Choice
            key={id}
            label={text}
            description={description}
            disabled={disabled || rest.disabled}
          >
            <Radio value={keyOf(id)} disabled={disabled} />
          </Choice>
        ))}
      </ChoiceList>
    </Radix.Root>
  );
}
