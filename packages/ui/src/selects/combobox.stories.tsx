import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { cities } from '../../.storybook/samples';
import { Combobox } from '..';

export default { title: 'Selects/Combobox' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Controlled<number | null> label="شهر" initial={11}>
      {(field) => <Combobox {...field} clearable options={cities} />}
    </Controlled>
  ),
};
