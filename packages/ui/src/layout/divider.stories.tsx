import type { Meta, StoryObj } from '@storybook/react-vite';
import { Divider, Row, Stack, Text } from '..';

export default { title: 'Layout/Divider' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Stack gap={2}>
      <Text>سوابق شغلی</Text>
      <Divider />
      <Row>
        <Text>تهران</Text>
        <Divider vertical />
        <Text>تمام‌وقت</Text>
      </Row>
    </Stack>
  ),
};
