import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { DateTimePicker } from '..';

export default { title: 'Dates/DateTimePicker' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Controlled<string | null>
      label="زمان مصاحبه"
      initial="2026-01-10T07:00:00.000Z"
      css={{ maxWidth: 340 }}
    >
      {(field) => <DateTimePicker {...field} />}
    </Controlled>
  ),
};
