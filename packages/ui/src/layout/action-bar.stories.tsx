import type { Meta, StoryObj } from '@storybook/react-vite';
import { ActionBar, Button, Card, Stack } from '..';

export default { title: 'Layout/ActionBar' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Stack>
      <Card css={{ height: '150vh' }}>یک فرم بلند</Card>
      <ActionBar>
        <Button>انصراف</Button>
        <Button variant="primary">ذخیره</Button>
      </ActionBar>
    </Stack>
  ),
};
