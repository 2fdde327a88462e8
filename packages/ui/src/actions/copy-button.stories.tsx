import type { Meta, StoryObj } from '@storybook/react-vite';
import { CopyButton, Inline } from '..';

export default { title: 'Actions/CopyButton' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Inline>
      <CopyButton text="https://example.com/jobs/12" label="کپی پیوند آگهی" />
      <CopyButton iconOnly text="09120000000" />
    </Inline>
  ),
};
