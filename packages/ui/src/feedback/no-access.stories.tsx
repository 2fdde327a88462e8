import type { Meta, StoryObj } from '@storybook/react-vite';
import { Card, NoAccess } from '..';

export default { title: 'Feedback/NoAccess' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Card>
      <NoAccess />
    </Card>
  ),
};
