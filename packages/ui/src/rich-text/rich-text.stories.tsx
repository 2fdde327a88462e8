import type { Meta, StoryObj } from '@storybook/react-vite';
import { jobDescription } from '../../.storybook/samples';
import { Card, RichText } from '..';

export default { title: 'Rich text/RichText' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Card>
      <RichText html={jobDescription} />
    </Card>
  ),
};
