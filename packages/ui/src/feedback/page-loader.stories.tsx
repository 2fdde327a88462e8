import type { Meta, StoryObj } from '@storybook/react-vite';
import { PageLoader } from '..';

export default { title: 'Feedback/PageLoader' } satisfies Meta;

export const Default: StoryObj = {
  render: () => <PageLoader />,
};
