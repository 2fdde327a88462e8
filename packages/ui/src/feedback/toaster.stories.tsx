import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button, Inline, toast } from '..';

export default { title: 'Feedback/Toaster' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Inline>
      <Button
        onClick={() =>
          toast.success('رزومه بایگانی شد', {
            action: { label: 'برگرداندن', onClick: () => toast.info('رزومه بازگشت') },
          })
        }
      >
        بایگانی
      </Button>
      <Button onClick={() => toast.error('ارتباط با سرور برقرار نشد')}>خطا</Button>
    </Inline>
  ),
};
