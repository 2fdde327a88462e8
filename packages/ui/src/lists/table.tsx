import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { bareButton } from '../theme/mixins';
import { type CSS, styled } from '../theme/stitches';

const Scroller = styled('section', {
  position: 'relative',
  minWidth: 0,
  overflowX: 'auto',
  border: '1px solid $border',
  borderRadius: '$lg',
  backgroundColor: '$surface',
  '& table': { width: '100%', borderCollapse: 'collapse' },
  '& tbody tr + tr': { borderBlockStart: '1px solid $border' },
  variants: {
    stacked: {
      true: {
        '@phone': {
          '& table, & tbody, & tr': { display: 'block' },
          '& thead': { display: 'none' },
          '& tr': { paddingBlock: '$2' },
          '& td': {
            display: 'flex',
            alignItems: 'center',
            justifyContent: 'space-between',
            gap: '$4',
            width: 'auto',
            height: 'auto',
            paddingBlock: '$1',
            whiteSpace: 'normal',
          },
          '& td[data-label]::before': {
            content: 'attr(data-label)',
            flex: 'none',
            color: '$textFaint',
            fontSize: '$sm',
          },
        },
      },
    },
  },
});

const cellVariants = {
  align: { start: {}, center: { textAlign: 'center' }, end: { textAlign: 'end' } },
  /** As narrow as its content, for a checkbox or a row's actions. */
  narrow: { true: { width: 1 } },
  hideBelow: {
    sm: { '@phone': { display: 'none !important' } },
    md: { '@belowMd': { display: 'none !important' } },
    lg: { '@belowLg': { display: 'none !important' } },
  },
} as const;

const HeaderCell = styled('th', {
  height: 38,
  paddingInline: '$4',
  borderBlockEnd: '1px solid $border',
  backgroundColor: '$canvas',
  color: '$textMuted',
  fontSize: '$xs',
  fontWeight: '$medium',
  textAlign: 'start',
  whiteSpace: 'nowrap',
  variants: cellVariants,
});

const Cell = styled('td', {
  height: 48,
  padding: '$2 $4',
  whiteSpace: 'nowrap',
  variants: { ...cellVariants, wrap: { true: { minWidth: 180, whiteSpace: 'normal' } } },
});

const SortButton = styled('button', {
  ...bareButton,
  display: 'inline-flex',
  alignItems: 'center',
  gap: '$1',
  minHeight: 28,
  '&:hover': { color: '$text' },
});

export const Tr = styled('tr', {
  variants: {
    interactive: { true: { cursor: 'pointer', '&:hover': { backgroundColor: '$canvas' } } },
    selected: { true: { '&, &:hover': { backgroundColor: '$accentSoft' } } },
  },
});

export interface TableProps {
  label: string;
  /** On a phone each row becomes a block of labelled values, in place of scrolling sideways. */
  stacked?: boolean;
  css?: CSS;
  /** A `thead` and a `tbody`. */
  children: ReactNode;
}

export function Table({ label, children, ...rest }: TableProps): ReactElement {
  return (
    <Scroller aria-label={label} tabIndex={0} {...rest}>
      <table aria-label={label}>{children}</table>
    </Scroller>
  );
}

export interface ThProps extends ComponentProps<typeof HeaderCell> {
  sort?: 'ascending' | 'descending';
  onSort?: () => void;
}

const sortIcons = { ascending: ArrowUp, descending: ArrowDown, none: ChevronsUpDown };

export function Th({ sort, onSort, children, ...rest }: ThProps): ReactElement {
  const Icon = sortIcons[sort ?? 'none'];
  return (
    <HeaderCell scope="col" aria-sort={sort} {...rest}>
      {onSort ? (
        <SortButton type="button" onClick={onSort}>
          {children}
          <Icon size={13} />
        </SortButton>
      ) : (
        children
      )}
    </HeaderCell>
  );
}

export interface TdProps extends ComponentProps<typeof Cell> {
  /** The column's name, shown beside the value in a stacked table. */
  label?: string;
}

export function Td({ label, ...rest }: TdProps): ReactElement {
  return <Cell data-label={label} {...rest} />;
}
