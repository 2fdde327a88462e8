import { softTones } from '../theme/mixins';
import { styled } from '../theme/stitches';

export const Badge = styled('span', {
  display: 'inline-flex',
  flexShrink: 0,
  alignItems: 'center',
  gap: '$1',
  maxWidth: '100%',
  minHeight: 22,
  paddingInline: '$2',
  borderRadius: 6,
  fontSize: '$xs',
  fontWeight: '$medium',
  lineHeight: '$tight',
  overflowWrap: 'anywhere',
  '& svg': { width: 13, height: 13 },
  variants: {
    tone: softTones,
    dot: {
      true: {
        '&::before': {
          content: '""',
          flex: 'none',
          width: 6,
          height: 6,
          marginInlineEnd: 2,
          borderRadius: '$full',
          backgroundColor: 'currentColor',
        },
      },
    },
  },
  defaultVariants: { tone: 'neutral' },
});
