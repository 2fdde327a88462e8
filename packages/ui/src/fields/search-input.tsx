import { useLingui } from '@lingui/react/macro';
import { Search, X } from 'lucide-react';
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  useEffect,
  useEffectEvent,
  useState,
} from 'react';
import { IconButton } from '../actions/icon-button';
import { searchDebounceMs } from '../constants';
import { TextInput, type TextInputProps } from './text-input';

export interface SearchInputProps
  extends Omit<TextInputProps, 'onChange' | 'type' | 'icon' | 'end'> {
  /** Called a second after the last key, or at once on Enter or clearing. */
  onChange: (query: string) => void;
}

export function SearchInput({
  value,
  onChange,
  placeholder,
  onKeyDown,
  ...rest
}: SearchInputProps): ReactElement {
  const { t } = useLingui();
  const query = value ?? '';
  const [text, setText] = useState(query);
  const [sent, setSent] = useState(query);
  const [seen, setSeen] = useState(query);
  if (query !== seen) {
    setSeen(query);
    // Our own search coming back late must not overwrite what was typed since.
    if (query !== sent) {
      setText(query);
      setSent(query);
    }
  }

  function search(typed: string): void {
    setSent(typed.trim());
    onChange(typed.trim());
  }

  const searchLater = useEffectEvent(search);
  useEffect(() => {
    if (text.trim() === sent.trim()) return;
    const timer = setTimeout(() => searchLater(text), searchDebounceMs);
    return () => clearTimeout(timer);
  }, [text, sent]);

  function searchOnEnter(event: KeyboardEvent<HTMLInputElement>): void {
    onKeyDown?.(event);
    if (event.key !== 'Enter') return;
    event.preventDefault();
    search(text);
  }

  function clear({ currentTarget }: MouseEvent): void {
    currentTarget.closest('div')?.querySelector('input')?.focus();
    setText('');
    search('');
  }

  return (
    <TextInput
      type="search"
      enterKeyHint="search"
      autoComplete="off"
      aria-label={placeholder ?? t`Search`}
      placeholder={placeholder ?? t`Search`}
      {...rest}
      value={text}
      onChange={setText}
      onKeyDown={searchOnEnter}
      icon={<Search />}
      end={
        text && (
          <IconButton
            size="sm"
            label={t`Clear the search`}
            icon={<X size={14} />}
            disabled={rest.disabled}
            onClick={clear}
          />
        )
      }
    />
  );
}
