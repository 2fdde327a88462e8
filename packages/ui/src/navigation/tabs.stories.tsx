import type { Meta, StoryObj } from '@storybook/react-vite';
import { Tabs } from '..';

export default { title: 'Navigation/Tabs' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Tabs
      aria-label="بخش‌های رزومه"
      items={[
        { id: 'resume', label: 'رزومه', content: 'پنج سال سابقه برنامه‌نویسی' },
        { id: 'notes', label: 'یادداشت‌ها', count: 3, content: 'برای مصاحبه دوم دعوت شود.' },
        { id: 'history', label: 'تاریخچه', content: 'دیروز به مصاحبه فنی رفت.' },
      ]}
    />
  ),
};
