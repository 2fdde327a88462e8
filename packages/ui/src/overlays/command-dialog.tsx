import { limits } from '@jazb/core/domain';
import { Command } from 'cmdk';
import { Search } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import {
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useState,
} from 'react';
import { Spinner } from '../feedback/spinner';
import { groupOptions, type Option } from '../fields/option';
import { OptionText } from '../selects/option-text';
import {
  SearchField,
  SearchItem,
  SearchList,
  SearchRoot,
  SearchRow,
} from '../selects/search-styles';
import { NoOptions } from '../selects/select-styles';
import { VisuallyHidden } from '../text/text';
import { popIn } from '../theme/mixins';
import { styled } from '../theme/stitches';
import { Backdrop, modalPanel } from './modal-styles';

const Panel = styled(Radix.Content, modalPanel, {
  flexDirection: 'column',
  alignSelf: 'flex-start',
  maxWidth: 600,
  maxHeight: '70%',
  margin: '$2',
  border: '1px solid $border',
  borderRadius: 14,
  animation: `${popIn} 110ms ease-out`,
  '@sm': { margin: '12vh auto 0' },
});

export interface CommandDialogProps<Choice extends Option<string>> {
  label: string;
  placeholder: string;
  query: string;
  onQueryChange: (query: string) => void;
  /** What the query has found. The first is chosen by Enter, until an arrow picks another. */
  options: readonly Choice[];
  /** The options may still be an earlier query's, so Enter waits for the new ones. */
  loading?: boolean;
  /** Under the options: why there are none, or why some are missing. */
  notice?: ReactNode;
  onPick: (option: Choice) => void;
  onClose: () => void;
}

/** A search box over the page, for going somewhere by keyboard. Open for as long as it is rendered. */
export function CommandDialog<Choice extends Option<string>>({
  label,
  placeholder,
  query,
  onQueryChange,
  options,
  loading,
  notice,
  onPick,
  onClose,
}: CommandDialogProps<Choice>): ReactElement {
  const [opener] = useState(() => document.activeElement);
  const [first] = options;
  // A new best match takes the pointer back to the top.
  const [pointer, setPointer] = useState<{ id: string; firstId?: string }>();
  const pointedId = pointer?.firstId === first?.id ? pointer?.id : undefined;
  const current = options.find(({ id }) => id === pointedId) ?? first;

  const [enteredQuery, setEnteredQuery] = useState<string>();
  const pickCurrent = useEffectEvent(() => {
    setEnteredQuery(undefined);
    if (current && enteredQuery === query) onPick(current);
  });
  useEffect(() => {
    if (enteredQuery !== undefined && !loading) pickCurrent();
  }, [enteredQuery, loading]);

  function holdEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !loading) return;
    event.preventDefault();
    setEnteredQuery(query);
  }

  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Backdrop>
          <Panel
            aria-describedby={undefined}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          >
            <VisuallyHidden as={Radix.Title}>{label}</VisuallyHidden>
            <SearchRoot
              loop
              label={label}
              shouldFilter={false}
              vimBindings={false}
              value={current?.id ?? ''}
              onValueChange={(id) => setPointer({ id, firstId: first?.id })}
              onKeyDown={holdEnter}
            >
              <SearchRow css={{ paddingInline: '$4' }}>
                {loading ? <Spinner /> : <Search />}
                <SearchField
                  value={query}
                  maxLength={limits.text}
                  onValueChange={onQueryChange}
                  placeholder={placeholder}
                  css={{ height: 52, fontSize: '$lg' }}
                />
              </SearchRow>
              <SearchList label={label} hidden={!current} css={{ maxHeight: 420, padding: '$2' }}>
                {groupOptions(options).map(([group]) => (
                  <Command.Group key={group} value={group} heading={group}>
                    {options
                      .filter((option) => option.group === group)
                      .map((option) => (
                        <SearchItem
                          key={option.id}
                          value={option.id}
                          onSelect={() => onPick(option)}
                        >
                          <OptionText option={option} />
                        </SearchItem>
                      ))}
                  </Command.Group>
                ))}
              </SearchList>
              {notice && <NoOptions role="status">{notice}</NoOptions>}
            </SearchRoot>
          </Panel>
        </Backdrop>
      </Radix.Portal>
    </Radix.Root>
  );
}
