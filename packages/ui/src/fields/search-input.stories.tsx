import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { SearchInput, Stack, Text } from '..';

export default { title: 'Fields/SearchInput' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Controlled initial="">
      {(field) => (
        <Stack gap={2}>
          <SearchInput {...field} placeholder="جست‌وجوی نام یا شماره موبایل" />
          {field.value && <Text tone="muted">نتیجه برای «{field.value}»</Text>}
        </Stack>
      )}
    </Controlled>
  ),
};
