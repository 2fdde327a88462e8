import type { Meta, StoryObj } from '@storybook/react-vite';
import { ListFilter } from 'lucide-react';
import { Controlled } from '../../.storybook/controlled';
import { cooperationTypes } from '../../.storybook/samples';
import { Button, CheckboxGroup, Popover } from '..';

export default { title: 'Overlays/Popover' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Popover label="فیلتر" trigger={<Button icon={<ListFilter />}>فیلتر</Button>}>
      <Controlled label="نوع همکاری" initial={[1]}>
        {(field) => <CheckboxGroup {...field} options={cooperationTypes} />}
      </Controlled>
    </Popover>
  ),
};
