import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button, Card, CardHeader, Text } from '..';

export default { title: 'Layout/Card' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Card padding="lg">
      <CardHeader
        title="اطلاعات شرکت"
        description="در صفحه فرصت‌های شغلی دیده می‌شود."
        actions={<Button size="sm">ویرایش</Button>}
      />
      <Text>داده‌پردازان البرز، تهران</Text>
    </Card>
  ),
};
