import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { Pagination } from '..';

export default { title: 'Lists/Pagination' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Controlled initial={6}>
      {({ value, onChange }) => <Pagination page={value} pageCount={24} onChange={onChange} />}
    </Controlled>
  ),
};
