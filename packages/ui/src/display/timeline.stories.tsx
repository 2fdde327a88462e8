import type { Meta, StoryObj } from '@storybook/react-vite';
import { Card, Timeline } from '..';

export default { title: 'Display/Timeline' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Card>
      <Timeline
        items={[
          {
            id: 1,
            status: 'completed',
            title: 'ثبت درخواست',
            meta: '۱۲ آبان',
            description: 'نگار رستمی دو کارشناس فروش درخواست کرد.',
          },
          {
            id: 2,
            status: 'rejected',
            title: 'تأیید مالی',
            meta: '۱۴ آبان',
            description: 'بودجه این فصل کافی نیست.',
          },
          { id: 3, status: 'inProgress', title: 'بررسی مدیرعامل' },
          { id: 4, title: 'انتشار آگهی' },
        ]}
      />
    </Card>
  ),
};
