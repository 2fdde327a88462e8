import { styled } from '../theme/stitches';

const gap = {
  0: { gap: 0 },
  1: { gap: '$1' },
  2: { gap: '$2' },
  3: { gap: '$3' },
  4: { gap: '$4' },
  5: { gap: '$5' },
  6: { gap: '$6' },
  8: { gap: '$8' },
} as const;

const align = {
  start: { alignItems: 'flex-start' },
  center: { alignItems: 'center' },
  end: { alignItems: 'flex-end' },
  baseline: { alignItems: 'baseline' },
  stretch: { alignItems: 'stretch' },
} as const;

const justify = {
  start: { justifyContent: 'flex-start' },
  center: { justifyContent: 'center' },
  end: { justifyContent: 'flex-end' },
  between: { justifyContent: 'space-between' },
} as const;

const grow = { true: { flex: 1 } } as const;
// Any of these may be rendered as a list or a fieldset.
const reset = { minWidth: 0, margin: 0, padding: 0, border: 0, listStyle: 'none' } as const;

export const Box = styled('div', { minWidth: 0, variants: { grow } });

export const Stack = styled('div', {
  ...reset,
  display: 'flex',
  flexDirection: 'column',
  gap: '$4',
  variants: { gap, align, justify, grow },
});

export const Row = styled('div', {
  ...reset,
  display: 'flex',
  alignItems: 'center',
  gap: '$2',
  variants: { gap, align, justify, grow, wrap: { true: { flexWrap: 'wrap' } } },
});

/** A row that wraps. */
export const Inline = styled(Row, { flexWrap: 'wrap' });

function equalColumns(count: number): { gridTemplateColumns: string } {
  return { gridTemplateColumns: `repeat(${count}, minmax(0, 1fr))` };
}

/** `columns` is the count on a wide screen; a phone always gets one. */
export const Grid = styled('div', {
  ...reset,
  ...equalColumns(1),
  display: 'grid',
  gap: '$4',
  variants: {
    gap,
    align,
    columns: {
      1: equalColumns(1),
      2: { '@sm': equalColumns(2) },
      3: { '@sm': equalColumns(2), '@lg': equalColumns(3) },
      4: { '@sm': equalColumns(2), '@lg': equalColumns(4) },
      auto: { gridTemplateColumns: 'repeat(auto-fill, minmax(min(280px, 100%), 1fr))' },
    },
  },
});
