import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { tags } from '../../.storybook/samples';
import { MultiSelect } from '..';

export default { title: 'Selects/MultiSelect' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Controlled label="برچسب‌ها" initial={[1, 3]}>
      {(field) => <MultiSelect {...field} options={tags} />}
    </Controlled>
  ),
};
