import { useLingui } from '@lingui/react/macro';
import { Command } from 'cmdk';
import { Check, Search } from 'lucide-react';
import { type ReactElement, type UIEvent, useMemo, useState } from 'react';
import { choiceMark } from '../fields/choice';
import { groupOptions, keyOf, type Option, type OptionId } from '../fields/option';
import { styled } from '../theme/stitches';
import { filterOptions } from './filter-options';
import { OptionText } from './option-text';
import { SearchField, SearchItem, SearchList, SearchRoot, SearchRow } from './search-styles';
import { NoOptions } from './select-styles';

const Mark = styled('span', choiceMark);
const Tick = styled('span', { display: 'flex', color: '$accentText' });

/** Drawing all 1,300 cities at once would stall a phone, so more are drawn as the list scrolls. */
const batchSize = 60;

interface OptionSearchProps<Id extends OptionId> {
  options: readonly Option<Id>[];
  chosen: readonly Id[];
  onPick: (id: Id) => void;
  multiple?: boolean;
  /** In place of "No option exists", such as while the options load. */
  emptyText?: string;
}

export function OptionSearch<Id extends OptionId>({
  options,
  chosen,
  onPick,
  multiple,
  emptyText,
}: OptionSearchProps<Id>): ReactElement {
  const { t } = useLingui();
  const [query, setQuery] = useState('');
  const [count, setCount] = useState(batchSize);
  // In a long list, what was chosen on opening leads, or it would be out of reach.
  const [leading] = useState(options.length > batchSize ? chosen : []);
  const matches = useMemo(() => {
    const first = options.filter(({ id }) => leading.includes(id));
    return filterOptions([...new Set([...first, ...options])], query);
  }, [options, leading, query]);

  function search(text: string): void {
    setQuery(text);
    setCount(batchSize);
  }

  function drawMoreNearEnd({ currentTarget: list }: UIEvent): void {
    const isNearEnd = list.scrollHeight - list.scrollTop < list.clientHeight * 2;
    if (isNearEnd && count < matches.length) setCount(count + batchSize);
  }

  return (
    <SearchRoot
      label={t`Search`}
      shouldFilter={false}
      vimBindings={false}
      defaultValue={multiple || chosen[0] === undefined ? undefined : keyOf(chosen[0])}
    >
      <SearchRow>
        <Search />
        <SearchField value={query} onValueChange={search} placeholder={t`Search`} />
      </SearchRow>
      <SearchList label={t`Options`} hidden={matches.length === 0} onScroll={drawMoreNearEnd}>
        {groupOptions(matches.slice(0, count)).map(([group, members]) => (
          <Command.Group key={group} value={group || 'ungrouped'} heading={group || undefined}>
            {members.map((option) => {
              const isChosen = chosen.includes(option.id);
              return (
                <SearchItem
                  key={option.id}
                  value={keyOf(option.id)}
                  disabled={option.disabled}
                  aria-checked={isChosen}
                  onSelect={() => onPick(option.id)}
                >
                  {multiple && (
                    <Mark data-state={isChosen ? 'checked' : 'unchecked'}>
                      {isChosen && <Check size={13} strokeWidth={3} />}
                    </Mark>
                  )}
                  <OptionText option={option} />
                  {isChosen && !multiple && (
                    <Tick>
                      <Check />
                    </Tick>
                  )}
                </SearchItem>
              );
            })}
          </Command.Group>
        ))}
      </SearchList>
      {matches.length === 0 && (
        <NoOptions role="status">{emptyText ?? t`No option exists`}</NoOptions>
      )}
    </SearchRoot>
  );
}
