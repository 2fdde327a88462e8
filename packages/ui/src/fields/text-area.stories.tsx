import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { TextArea } from '..';

export default { title: 'Fields/TextArea' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Controlled label="یادداشت" initial="">
      {(field) => <TextArea {...field} placeholder="برداشت خود را از مصاحبه بنویسید" />}
    </Controlled>
  ),
};
