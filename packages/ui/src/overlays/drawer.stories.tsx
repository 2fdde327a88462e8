import type { Meta, StoryObj } from '@storybook/react-vite';
import { Opener } from '../../.storybook/opener';
import { jobDescription } from '../../.storybook/samples';
import { Button, CopyButton, Drawer, RichText } from '..';

export default { title: 'Overlays/Drawer' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Opener label="دیدن آگهی">
      {(modal) => (
        <Drawer
          {...modal}
          size="lg"
          title="برنامه‌نویس فرانت‌اند"
          description="تهران، تمام‌وقت"
          headerActions={<CopyButton iconOnly size="sm" text="https://example.com/jobs/12" />}
          footer={
            <Button variant="primary" onClick={modal.onClose}>
              انتشار
            </Button>
          }
        >
          <RichText html={jobDescription} />
        </Drawer>
      )}
    </Opener>
  ),
};
