import type { Meta, StoryObj } from '@storybook/react-vite';
import { Heading, Kbd, Ltr, Stack, Text } from '..';

export default { title: 'Text/Text' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Stack gap={1}>
      <Heading as="h1" size="xxl">
        جذب، ساده و سریع
      </Heading>
      <Heading>رزومه‌های تازه</Heading>
      <Text>
        با <Ltr>+98 21 0000 0000</Ltr> تماس بگیرید یا کلید <Kbd>N</Kbd> را بزنید.
      </Text>
      <Text tone="muted">سه رزومه در انتظار بررسی است.</Text>
      <Text size="xs" tone="faint">
        دو ساعت پیش
      </Text>
    </Stack>
  ),
};
