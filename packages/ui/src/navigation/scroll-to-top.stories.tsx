import type { Meta, StoryObj } from '@storybook/react-vite';
import { Box, ScrollToTop } from '..';

export default { title: 'Navigation/ScrollToTop' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Box css={{ minHeight: 1600 }}>
      صفحه را پایین ببرید.
      <ScrollToTop />
    </Box>
  ),
};
