import type { Meta, StoryObj } from '@storybook/react-vite';
import { Download, Pencil, Trash2 } from 'lucide-react';
import { IconButton, Inline } from '..';

export default { title: 'Actions/IconButton' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Inline>
      <IconButton label="ویرایش" icon={<Pencil />} />
      <IconButton variant="secondary" label="دانلود" icon={<Download />} />
      <IconButton size="sm" variant="dangerGhost" label="حذف" icon={<Trash2 />} />
    </Inline>
  ),
};
