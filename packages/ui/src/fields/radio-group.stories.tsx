import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { cooperationTypes } from '../../.storybook/samples';
import { RadioGroup } from '..';

export default { title: 'Fields/RadioGroup' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Controlled label="نوع همکاری" initial={1}>
      {(field) => <RadioGroup {...field} inline options={cooperationTypes} />}
    </Controlled>
  ),
};
