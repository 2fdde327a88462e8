import { Stack, styled } from '@jazb/ui';

/** The site's width and margins. */
export const Container = styled(Stack, {
  width: '100%',
  maxWidth: 1240,
  marginInline: 'auto',
  paddingInline: '$4',
  '@md': { paddingInline: '$8' },
});
