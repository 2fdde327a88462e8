import type { Meta, StoryObj } from '@storybook/react-vite';
import { candidates } from '../../.storybook/samples';
import { Avatar, Inline } from '..';

export default { title: 'Display/Avatar' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Inline>
      <Avatar size="sm" name="نگار رستمی" />
      {candidates.map(({ id, name }) => (
        <Avatar key={id} name={name} />
      ))}
      <Avatar size="lg" name="Sara Mohammadi" />
      <Avatar size="xl" square name="داده‌پردازان البرز" />
    </Inline>
  ),
};
