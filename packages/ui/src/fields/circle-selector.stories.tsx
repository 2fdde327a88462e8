import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { CircleSelector } from '..';

export default { title: 'Fields/CircleSelector' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Controlled label="تسلط به زبان انگلیسی" initial={3}>
      {(field) => <CircleSelector {...field} labels={['مبتدی', 'متوسط', 'پیشرفته', 'مسلط']} />}
    </Controlled>
  ),
};
