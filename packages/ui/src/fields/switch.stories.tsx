import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { Stack, Switch } from '..';

export default { title: 'Fields/Switch' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Stack gap={2}>
      <Controlled<boolean> initial>
        {(field) => <Switch {...field} label="دریافت رزومه" />}
      </Controlled>
      <Controlled initial={false}>
        {(field) => (
          <Switch {...field} label="پیامک خوشامد" description="پس از ثبت هر رزومه فرستاده می‌شود." />
        )}
      </Controlled>
    </Stack>
  ),
};
