import { matchesSearch } from '@jazb/core';
import { Avatar, Row, styled, Text, TextArea, type TextAreaProps } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type KeyboardEvent, type ReactElement, type RefObject, useId, useState } from 'react';

export interface Reader {
  id: number;
  name: string;
  img: string | null;
}

const Suggestions = styled('div', {
  position: 'absolute',
  insetInline: 0,
  zIndex: 1,
  marginBlockStart: '$1',
  padding: '$1',
  border: '1px solid $border',
  borderRadius: '$md',
  backgroundColor: '$raised',
  boxShadow: '$md',
});

const Suggestion = styled(Row, {
  minHeight: '$controlMd',
  paddingInline: '$2',
  borderRadius: '$sm',
  cursor: 'pointer',
  '&[aria-selected=true], &:hover': { backgroundColor: '$subtle' },
});

const maxSuggestions = 6;

/** Longer names are struck out first, so that naming «سارا راد مهر» does not name «سارا راد». */
export function mentionedIn(text: string, readers: Pick<Reader, 'id' | 'name'>[]): number[] {
  let rest = text;
  return [...readers]
    .sort((a, b) => b.name.length - a.name.length)
    .filter(({ name }) => {
      const before = rest;
      rest = rest.replaceAll(`@${name}`, '');
      return rest !== before;
    })
    .map(({ id }) => id);
}

interface MentionAreaProps extends Omit<TextAreaProps, 'ref'> {
  readers: Reader[];
  area: RefObject<HTMLTextAreaElement | null>;
  onChange: (text: string) => void;
  onSend: () => void;
}

/** A text box in which @ offers the colleagues who can open this resume. */
export function MentionArea({
  readers,
  area,
  onChange,
  onSend,
  ...rest
}: MentionAreaProps): ReactElement {
  const { t } = useLingui();
  const listId = useId();
  const [typed, setTyped] = useState<string>();
  const [active, setActive] = useState(0);
  const offered =
    typed === undefined
      ? []
      : readers.filter(({ name }) => matchesSearch(typed, name)).slice(0, maxSuggestions);
  // A space may mean that the sentence has gone on past a name.
  const findsNobody = typed !== undefined && !/\s/.test(typed) && offered.length === 0;

  function change(text: string): void {
    setTyped(/(?:^|\s)@([^@\n]{0,30})$/.exec(text.slice(0, area.current?.selectionStart))?.[1]);
    setActive(0);
    onChange(text);
  }

  function pick({ name }: Reader): void {
    const input = area.current;
    if (!input) return;
    input.setRangeText(
      `${name} `,
      input.selectionStart - (typed?.length ?? 0),
      input.selectionStart,
      'end',
    );
    setTyped(undefined);
    onChange(input.value);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const chosen = offered[active];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) onSend();
    else if (chosen && step) setActive((active + step + offered.length) % offered.length);
    else if (chosen && ['Enter', 'Tab'].includes(event.key)) pick(chosen);
    else return;
    event.preventDefault();
  }

  return (
    <div style={{ position: 'relative' }}>
      <TextArea
        {...rest}
        ref={area}
        aria-autocomplete="list"
        {...(offered[active] && {
          'aria-controls': listId,
          'aria-activedescendant': `${listId}-${active}`,
        })}
        onChange={change}
        onKeyDown={onKeyDown}
        onBlur={() => setTyped(undefined)}
      />
      {offered.length > 0 && (
        <Suggestions id={listId} role="listbox" aria-label={t`Members`} data-inline>
          {offered.map((reader, index) => (
            <Suggestion
              key={reader.id}
              id={`${listId}-${index}`}
              role="option"
              aria-selected={index === active}
              // Before the box loses the focus, and with it the list.
              onMouseDown={(event) => {
                event.preventDefault();
                pick(reader);
              }}
            >
              <Row aria-hidden>
                <Avatar size="sm" name={reader.name} src={reader.img} />
              </Row>
              {reader.name}
            </Suggestion>
          ))}
        </Suggestions>
      )}
      {findsNobody && (
        <Suggestions
          role="status"
          css={{ maxWidth: '50%', padding: '$2 $3', pointerEvents: 'none' }}
        >
          <Text size="sm" tone="muted">
            {t`Nobody found. Only this job's hiring team can be mentioned.`}
          </Text>
        </Suggestions>
      )}
    </div>
  );
}
