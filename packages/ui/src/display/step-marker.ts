import { styled } from '../theme/stitches';

export const StepMarker = styled('span', {
  display: 'grid',
  flex: 'none',
  placeItems: 'center',
  width: 26,
  height: 26,
  borderRadius: '$full',
  fontSize: '$xs',
  fontWeight: '$bold',
  lineHeight: 1,
  '& svg': { width: 14, height: 14, strokeWidth: 2.5 },
  variants: {
    status: {
      completed: { backgroundColor: '$accent', color: '$onSolid' },
      inProgress: {
        border: '2px solid $focus',
        backgroundColor: '$surface',
        boxShadow: '0 0 0 3px $colors$accentSoft',
        color: '$accentText',
      },
      rejected: { backgroundColor: '$danger', color: '$onSolid' },
      pending: {
        border: '1px solid $borderStrong',
        backgroundColor: '$surface',
        color: '$textFaint',
      },
    },
  },
});
