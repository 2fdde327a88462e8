import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { LoadMore } from '..';

export default { title: 'Lists/LoadMore' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Controlled<boolean> initial>
      {({ value, onChange }) => (
        <LoadMore
          hasMore={value}
          error="ارتباط با سرور برقرار نشد."
          loadMore={() => onChange(false)}
        />
      )}
    </Controlled>
  ),
};
