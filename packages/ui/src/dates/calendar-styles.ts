import { bareButton } from '../theme/mixins';
import { styled } from '../theme/stitches';

export const MonthGrid = styled('table', {
  borderCollapse: 'collapse',
  '& td': { height: 36, padding: 1, '@touch': { height: 42 } },
  '& th': { height: 28, color: '$textFaint', fontSize: '$xs', fontWeight: '$medium' },
  '& th:last-child': { color: '$dangerText' },
});

export const Day = styled('button', {
  ...bareButton,
  display: 'block',
  width: 36,
  height: 34,
  borderRadius: '$md',
  textAlign: 'center',
  '@touch': { width: 40, height: 40 },
  '&:hover:enabled': { backgroundColor: '$muted' },
  '&:focus-visible': { outlineOffset: 1 },
  '&:disabled': { opacity: 0.3, cursor: 'not-allowed' },
  '&[aria-current]': { boxShadow: 'inset 0 0 0 1px $colors$focus', fontWeight: '$bold' },
  '[aria-selected="true"] > &, [aria-selected="true"] > &:hover:enabled': {
    backgroundColor: '$accent',
    color: '$onSolid',
    fontWeight: '$bold',
  },
  variants: { holiday: { true: { color: '$dangerText' } } },
});
