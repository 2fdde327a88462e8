import type { Meta, StoryObj } from '@storybook/react-vite';
import { Progress, Stack } from '..';

export default { title: 'Feedback/Progress' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Stack>
      <Progress label="تکمیل رزومه" value={72} />
      <Progress label="بارگذاری رزومه‌ها" tone="success" value={12} max={40} valueText="۱۲ از ۴۰" />
    </Stack>
  ),
};
