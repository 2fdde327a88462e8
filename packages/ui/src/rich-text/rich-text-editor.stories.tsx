import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { jobDescription } from '../../.storybook/samples';
import { RichTextEditor } from '..';

export default { title: 'Rich text/RichTextEditor' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Controlled label="شرح وظایف" initial={jobDescription}>
      {(field) => <RichTextEditor {...field} placeholder="این همکار هر روز چه می‌کند؟" />}
    </Controlled>
  ),
};
