import type { Meta, StoryObj } from '@storybook/react-vite';
import { Card, DescriptionList, Ltr, Stack } from '..';

export default { title: 'Display/DescriptionList' } satisfies Meta;

const items = [
  { label: 'شماره موبایل', value: <Ltr>۰۹۱۲ ۰۰۰ ۰۰۰۰</Ltr> },
  { label: 'ایمیل', value: <Ltr>sara@example.com</Ltr> },
  { label: 'شهر', value: 'شیراز' },
  { label: 'کد ملی', value: null },
];

export const Default: StoryObj = {
  render: () => (
    <Stack>
      <Card>
        <DescriptionList items={items} />
      </Card>
      <Card>
        <DescriptionList columns={3} items={items} />
      </Card>
    </Stack>
  ),
};
