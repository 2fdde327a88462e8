import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { cooperationTypes } from '../../.storybook/samples';
import { NativeSelect } from '..';

export default { title: 'Selects/NativeSelect' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Controlled<number | null> label="نوع همکاری" initial={1}>
      {(field) => <NativeSelect {...field} placeholder="همه" options={cooperationTypes} />}
    </Controlled>
  ),
};
