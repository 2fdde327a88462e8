import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { Checkbox, Stack } from '..';

export default { title: 'Fields/Checkbox' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Stack gap={2}>
      <Controlled<boolean> initial>
        {(field) => (
          <Checkbox {...field} label="امکان دورکاری" description="در آگهی نمایش داده می‌شود." />
        )}
      </Controlled>
      <Controlled initial={false}>
        {(field) => <Checkbox {...field} indeterminate={!field.value} label="همه رزومه‌ها" />}
      </Controlled>
    </Stack>
  ),
};
