import type { Meta, StoryObj } from '@storybook/react-vite';
import { Opener } from '../../.storybook/opener';
import { ConfirmDialog, toast } from '..';

export default { title: 'Overlays/ConfirmDialog' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Opener label="غیرفعال کردن">
      {(modal) => (
        <ConfirmDialog
          {...modal}
          title="فرصت شغلی غیرفعال شود؟"
          description="آگهی از وب‌سایت شما برداشته می‌شود."
          onConfirm={() => toast.success('غیرفعال شد')}
        />
      )}
    </Opener>
  ),
};
