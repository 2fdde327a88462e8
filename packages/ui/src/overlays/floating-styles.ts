import { popIn } from '../theme/mixins';
import { css } from '../theme/stitches';

export const floatingPlacement = { sideOffset: 6, collisionPadding: 8 } as const;

export const floatingPanel = css({
  zIndex: '$floating',
  maxWidth: 'calc(100vw - 16px)',
  maxHeight: 'var(--radix-popper-available-height)',
  overflowY: 'auto',
  border: '1px solid $border',
  borderRadius: 10,
  backgroundColor: '$raised',
  boxShadow: '$md',
  transformOrigin: 'var(--radix-popper-transform-origin)',
  animation: `${popIn} 110ms ease-out`,
  '&:focus-visible': { outline: 'none' },
});

/** A line of a menu or of a list of options. */
export const listItem = css({
  display: 'flex',
  alignItems: 'center',
  gap: '$2',
  minHeight: 32,
  padding: '$1 $2',
  borderRadius: 6,
  cursor: 'pointer',
  userSelect: 'none',
  '& > svg': { color: '$textMuted' },
  '&:focus-visible': { outline: 'none' },
  '&[data-highlighted], &[data-selected="true"], &[data-state="open"]': {
    backgroundColor: '$muted',
  },
  '&[aria-disabled="true"]': { opacity: 0.5, cursor: 'not-allowed' },
  '@touch': { minHeight: '$controlLg' },
});

export const listHeading = {
  padding: '6px $2 2px',
  color: '$textFaint',
  fontSize: '$xs',
  fontWeight: '$medium',
} as const;
