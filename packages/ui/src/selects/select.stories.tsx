import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { cooperationTypes } from '../../.storybook/samples';
import { Select } from '..';

export default { title: 'Selects/Select' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Controlled<number | null> label="نوع همکاری" initial={1}>
      {(field) => <Select {...field} clearable options={cooperationTypes} />}
    </Controlled>
  ),
};
