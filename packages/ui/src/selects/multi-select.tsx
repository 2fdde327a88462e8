import { type ReactElement, useState } from 'react';
import { Badge } from '../display/badge';
import type { ControlProps } from '../fields/field-context';
import { type OptionId, toggled } from '../fields/option';
import { Inline } from '../layout/stack';
import { useNumberFormat } from '../provider/use-number-format';
import { Ltr, Text } from '../text/text';
import { OptionSearch } from './option-search';
import { SearchSelect } from './search-select';
import type { SelectProps } from './select';

export interface MultiSelectProps<Id extends OptionId>
  extends ControlProps<Id[], HTMLButtonElement>,
    Pick<SelectProps<Id>, 'options' | 'placeholder' | 'size' | 'css'> {
  /** How many choices are named before the rest are counted. */
  maxShown?: number;
}

export function MultiSelect<Id extends OptionId>({
  options,
  value,
  onChange,
  maxShown = 4,
  ...rest
}: MultiSelectProps<Id>): ReactElement {
  const format = useNumberFormat();
  const [open, setOpen] = useState(false);
  const ids = value ?? [];
  const chosen = ids.flatMap((id) => options.find((option) => option.id === id) ?? []);

  const summary = chosen.length > 0 && (
    <Inline as="span" gap={1} css={{ paddingBlock: rest.size === 'sm' ? 2 : 6 }}>
      {chosen.slice(0, maxShown).map(({ id, text }) => (
        <Badge key={id} tone="accent">
          <Text truncate dir="auto">
            {text}
          </Text>
        </Badge>
      ))}
      {chosen.length > maxShown && (
        <Badge>
          <Ltr>+{format.number(chosen.length - maxShown)}</Ltr>
        </Badge>
      )}
    </Inline>
  );

  return (
    <SearchSelect
      open={open}
      onOpenChange={setOpen}
      summary={summary}
      onClear={() => onChange([])}
      {...rest}
    >
      <OptionSearch
        multiple
        options={options}
        chosen={ids}
        onPick={(id) => onChange(toggled(ids, id))}
      />
    </SearchSelect>
  );
}
