import type { Meta, StoryObj } from '@storybook/react-vite';
import { Download } from 'lucide-react';
import { FileRow, IconButton } from '..';

export default { title: 'Files/FileRow' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <FileRow
      name="رزومه سارا محمدی.pdf"
      size={348_000}
      detail="بارگذاری نگار رستمی"
      actions={<IconButton label="دانلود" icon={<Download />} />}
    />
  ),
};
