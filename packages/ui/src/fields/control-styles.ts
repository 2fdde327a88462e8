import { colorTransition } from '../theme/mixins';
import { css } from '../theme/stitches';

function ring(color: string, halo: string): Record<string, string> {
  return {
    outline: '1px solid transparent',
    borderColor: color,
    boxShadow: `0 0 0 1px $colors${color}, 0 0 0 4px $colors${halo}`,
  };
}

/** The box that every input, select and editor is drawn in. */
export const controlBox = css({
  width: '100%',
  minWidth: 0,
  minHeight: '$controlMd',
  border: '1px solid $borderStrong',
  borderRadius: '$md',
  backgroundColor: '$surface',
  boxShadow: '$sm',
  color: '$text',
  fontSize: '$md',
  transition: colorTransition,
  '&:hover': { borderColor: '$borderControl' },
  '&:focus-within, &[aria-expanded="true"]': ring('$focus', '$accentSoft'),
  '&[aria-invalid="true"], &[data-invalid="true"]': {
    borderColor: '$danger',
    '&:focus-within': ring('$danger', '$dangerSoft'),
  },
  '&:disabled, &[data-disabled="true"]': {
    borderColor: '$border',
    backgroundColor: '$subtle',
    boxShadow: 'none',
    color: '$textFaint',
    cursor: 'not-allowed',
  },
  '&::placeholder, & ::placeholder': { color: '$textFaint', opacity: 1 },
  // Safari on iOS zooms the page into any smaller text.
  '@touch': { fontSize: '$lg' },
  variants: {
    size: {
      sm: {
        minHeight: '$controlSm',
        borderRadius: 6,
        fontSize: '$sm',
        '@touch': { fontSize: '$lg' },
      },
      md: {},
      lg: { minHeight: '$controlLg' },
    },
  },
});

export type ControlSize = 'sm' | 'md' | 'lg';
