import { styled } from '../theme/stitches';

export const Divider = styled('hr', {
  flex: 'none',
  alignSelf: 'stretch',
  margin: 0,
  border: 0,
  borderBlockStart: '1px solid $border',
  variants: {
    vertical: {
      true: { height: 'auto', borderBlockStart: 0, borderInlineStart: '1px solid $border' },
    },
  },
});
