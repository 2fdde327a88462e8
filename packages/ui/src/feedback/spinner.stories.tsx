import type { Meta, StoryObj } from '@storybook/react-vite';
import { Spinner } from '..';

export default { title: 'Feedback/Spinner' } satisfies Meta;

export const Default: StoryObj = {
  render: () => <Spinner size={24} label="در حال دریافت" />,
};
