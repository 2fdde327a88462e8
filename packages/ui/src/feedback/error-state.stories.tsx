import type { Meta, StoryObj } from '@storybook/react-vite';
import { Card, ErrorState, toast } from '..';

export default { title: 'Feedback/ErrorState' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Card>
      <ErrorState
        message="ارتباط با سرور برقرار نشد."
        onRetry={() => toast.info('دوباره تلاش شد')}
      />
    </Card>
  ),
};
