import type { Meta, StoryObj } from '@storybook/react-vite';
import { Opener } from '../../.storybook/opener';
import { DeleteDialog, toast } from '..';

export default { title: 'Overlays/DeleteDialog' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Opener label="حذف برچسب">
      {(modal) => (
        <DeleteDialog {...modal} name="معرفی همکار" onConfirm={() => toast.success('حذف شد')} />
      )}
    </Opener>
  ),
};
