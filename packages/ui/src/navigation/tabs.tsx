import { Tabs as Radix } from 'radix-ui';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { Badge } from '../display/badge';
import { useNumberFormat } from '../provider/use-number-format';
import { bareButton, colorTransition } from '../theme/mixins';
import { type CSS, styled } from '../theme/stitches';
import { useRememberedTab } from './use-remembered-tab';

const Root = styled(Radix.Root, { minWidth: 0 });

const List = styled(Radix.List, {
  display: 'flex',
  overflowX: 'auto',
  scrollbarWidth: 'none',
  boxShadow: 'inset 0 -1px $colors$border',
});

const Tab = styled(Radix.Trigger, {
  ...bareButton,
  display: 'flex',
  flex: 'none',
  alignItems: 'center',
  gap: 6,
  height: '$controlLg',
  paddingInline: '$3',
  borderRadius: '6px 6px 0 0',
  color: '$textMuted',
  fontWeight: '$medium',
  transition: colorTransition,
  '&:hover': { color: '$text' },
  '&:focus-visible': { outlineOffset: -2 },
  '&:disabled': { opacity: 0.5, cursor: 'not-allowed' },
  '&[data-state="active"]': { boxShadow: 'inset 0 -2px $colors$focus', color: '$text' },
});

const Panel = styled(Radix.Content, { '&:not(:empty)': { paddingBlockStart: '$4' } });

export interface TabItem<Id extends string = string> {
  id: Id;
  label: ReactNode;
  icon?: ReactNode;
  count?: number;
  disabled?: boolean;
  content?: ReactNode;
}

export interface TabsProps<Id extends string> {
  items: readonly TabItem<Id>[];
  /** Without it, the tabs keep their own choice and remember it in local storage. */
  value?: Id;
  onChange?: (id: Id) => void;
  'aria-label'?: string;
  css?: CSS;
  /** Shown under a tab that has no `content` of its own. */
  children?: ReactNode;
}

/** Sideways only: `scrollIntoView` would move the page too. */
function centreActiveTab(list: HTMLElement): void {
  const tab = list.querySelector('[data-state="active"]')?.getBoundingClientRect();
  const { left, width } = list.getBoundingClientRect();
  if (tab) list.scrollLeft += tab.left + tab.width / 2 - (left + width / 2);
}

export function Tabs<Id extends string>({
  items,
  value,
  onChange,
  css,
  children,
  ...list
}: TabsProps<Id>): ReactElement {
  const format = useNumberFormat();
  const [rememberedIndex, remember] = useRememberedTab();
  const wanted =
    value === undefined ? items[rememberedIndex] : items.find(({ id }) => id === value);
  const active = [wanted, ...items].find((item) => item && !item.disabled);
  const listRef = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (listRef.current) centreActiveTab(listRef.current);
  }, [active?.id]);

  function choose(id: string): void {
    const item = items.find((candidate) => candidate.id === id);
    if (!item) return;
    if (value === undefined) remember(items.indexOf(item));
    onChange?.(item.id);
  }

  return (
    <Root value={active?.id ?? ''} onValueChange={choose} css={css}>
      <List ref={listRef} {...list}>
        {items.map(({ id, label, icon, count, disabled }) => (
          <Tab key={id} value={id} disabled={disabled}>
            {icon}
            {label}
            {count !== undefined && (
              <Badge
                tone={id === active?.id ? 'accent' : 'neutral'}
                css={{ minHeight: 18, paddingInline: 6 }}
              >
                {format.number(count)}
              </Badge>
            )}
          </Tab>
        ))}
      </List>
      {active && <Panel value={active.id}>{active.content ?? children}</Panel>}
    </Root>
  );
}
