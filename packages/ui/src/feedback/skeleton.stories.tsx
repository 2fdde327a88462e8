import type { Meta, StoryObj } from '@storybook/react-vite';
import { Row, Skeleton, Stack } from '..';

export default { title: 'Feedback/Skeleton' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Row gap={3}>
      <Skeleton circle height={40} />
      <Stack gap={2} grow>
        <Skeleton width={160} />
        <Skeleton height={12} />
      </Stack>
    </Row>
  ),
};
