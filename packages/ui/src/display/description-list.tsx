import type { ReactElement, ReactNode } from 'react';
import { Grid } from '../layout/stack';
import { Text } from '../text/text';
import { styled } from '../theme/stitches';

const Pair = styled('div', {
  minWidth: 0,
  variants: {
    inline: {
      true: {
        display: 'grid',
        gridTemplateColumns: 'minmax(0, min(40%, 160px)) minmax(0, 1fr)',
        alignItems: 'baseline',
        gap: '$3',
      },
    },
  },
});

export interface DescriptionItem {
  label: string;
  value: ReactNode;
}

export interface DescriptionListProps {
  items: readonly DescriptionItem[];
  /** With one column each value sits beside its label; with more, under it. */
  columns?: 1 | 2 | 3 | 4;
  /** Leaves out items with no value, which otherwise show a dash. */
  hideEmpty?: boolean;
}

function hasValue({ value }: DescriptionItem): boolean {
  return Boolean(value) || value === 0;
}

export function DescriptionList({
  items,
  columns = 1,
  hideEmpty,
}: DescriptionListProps): ReactElement {
  return (
    <Grid as="dl" columns={columns} gap={columns === 1 ? 2 : 4}>
      {(hideEmpty ? items.filter(hasValue) : items).map((item) => (
        <Pair key={item.label} inline={columns === 1}>
          <Text as="dt" size="sm" tone="faint">
            {item.label}
          </Text>
          <Text as="dd">{hasValue(item) ? item.value : '—'}</Text>
        </Pair>
      ))}
    </Grid>
  );
}
