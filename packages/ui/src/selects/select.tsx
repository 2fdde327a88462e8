import { useLingui } from '@lingui/react/macro';
import { Check, ChevronDown } from 'lucide-react';
import { Select as Radix } from 'radix-ui';
import type { ReactElement } from 'react';
import type { ControlSize } from '../fields/control-styles';
import { type ControlProps, useFieldControl } from '../fields/field-context';
import { groupOptions, keyOf, type Option, type OptionId, optionWithKey } from '../fields/option';
import {
  floatingPanel,
  floatingPlacement,
  listHeading,
  listItem,
} from '../overlays/floating-styles';
import { type CSS, styled } from '../theme/stitches';
import { OptionText } from './option-text';
import { NoOptions, SelectTrigger, SelectValue } from './select-styles';

const Panel = styled(Radix.Content, floatingPanel, {
  minWidth: 'var(--radix-select-trigger-width)',
  maxHeight: 'min(340px, var(--radix-popper-available-height))',
  padding: '$1',
});
const Item = styled(Radix.Item, listItem);
const GroupLabel = styled(Radix.Label, listHeading);
const Tick = styled(Radix.ItemIndicator, { display: 'flex', color: '$accentText' });

const noneKey = '\u2205none';

export interface SelectProps<Id extends OptionId>
  extends ControlProps<Id | null, HTMLButtonElement> {
  options: readonly Option<Id>[];
  placeholder?: string;
  /** Lets the choice be taken back, which reports `null`. */
  clearable?: boolean;
  size?: ControlSize;
  css?: CSS;
}

/** For a short list. A long one needs the search of `Combobox`. */
export function Select<Id extends OptionId>({
  options,
  value,
  onChange,
  placeholder,
  clearable,
  name,
  disabled,
  ...trigger
}: SelectProps<Id>): ReactElement {
  const { t } = useLingui();
  const chosen = options.find(({ id }) => id === value);

  function choose(key: string): void {
    // Radix also reports an empty key while options are still arriving; that is no choice.
    const option = optionWithKey(options, key);
    if (option || key === noneKey) onChange(option?.id ?? null);
  }

  return (
    <Radix.Root
      name={name}
      disabled={disabled}
      value={chosen ? keyOf(chosen.id) : ''}
      onValueChange={choose}
    >
      <Radix.Trigger asChild>
        <SelectTrigger {...useFieldControl()} {...trigger}>
          {chosen?.icon}
          <SelectValue empty={!chosen}>
            <bdi>{chosen?.text ?? placeholder ?? t`Choose…`}</bdi>
          </SelectValue>
          <ChevronDown />
        </SelectTrigger>
      </Radix.Trigger>
      <Radix.Portal>
        <Panel position="popper" {...floatingPlacement}>
          <Radix.Viewport>
            {clearable && chosen && (
              <Item value={noneKey} css={{ color: '$textMuted' }}>
                <Radix.ItemText>{t`Clear the choice`}</Radix.ItemText>
              </Item>
            )}
            {groupOptions(options).map(([group, members]) => (
              <Radix.Group key={group} {...(!group && { 'aria-labelledby': undefined })}>
                {group && <GroupLabel>{group}</GroupLabel>}
                {members.map((option) => (
                  <Item
                    key={option.id}
                    value={keyOf(option.id)}
                    textValue={option.text}
                    disabled={option.disabled}
                    aria-labelledby={undefined}
                  >
                    <OptionText option={option} />
                    <Tick>
                      <Check />
                    </Tick>
                  </Item>
                ))}
              </Radix.Group>
            ))}
            {options.length === 0 && <NoOptions>{t`No option exists`}</NoOptions>}
          </Radix.Viewport>
        </Panel>
      </Radix.Portal>
    </Radix.Root>
  );
}
