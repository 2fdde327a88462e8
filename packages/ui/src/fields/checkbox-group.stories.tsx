import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { rejectionReasons } from '../../.storybook/samples';
import { CheckboxGroup } from '..';

export default { title: 'Fields/CheckboxGroup' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Controlled label="دلیل رد" initial={[1]}>
      {(field) => <CheckboxGroup {...field} options={rejectionReasons} />}
    </Controlled>
  ),
};
