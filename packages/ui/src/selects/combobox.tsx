import { type ReactElement, useState } from 'react';
import type { OptionId } from '../fields/option';
import { Text } from '../text/text';
import { OptionSearch } from './option-search';
import { SearchSelect } from './search-select';
import type { SelectProps } from './select';

export type ComboboxProps<Id extends OptionId> = SelectProps<Id>;

/** One choice from a list that is long enough to need a search. */
export function Combobox<Id extends OptionId>({
  options,
  value,
  onChange,
  clearable,
  ...rest
}: ComboboxProps<Id>): ReactElement {
  const [open, setOpen] = useState(false);
  const chosen = options.find(({ id }) => id === value);

  function pick(id: Id): void {
    onChange(id);
    setOpen(false);
  }

  const summary = chosen && (
    <>
      <bdi>{chosen.text}</bdi>
      {chosen.group && chosen.group !== chosen.text && (
        <Text size="xs" tone="faint" css={{ marginInlineStart: '$2' }}>
          {chosen.group}
        </Text>
      )}
    </>
  );

  return (
    <SearchSelect
      open={open}
      onOpenChange={setOpen}
      summary={summary}
      onClear={clearable ? () => onChange(null) : undefined}
      {...rest}
    >
      <OptionSearch options={options} chosen={chosen ? [chosen.id] : []} onPick={pick} />
    </SearchSelect>
  );
}
