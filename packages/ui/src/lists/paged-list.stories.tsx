import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { candidates } from '../../.storybook/samples';
import { Card, EmptyState, PagedList } from '..';

export default { title: 'Lists/PagedList' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Controlled initial={2}>
      {({ value: count, onChange }) => (
        <PagedList
          items={candidates.slice(0, count)}
          hasMore={count < candidates.length}
          loadMore={() => onChange(count + 1)}
          empty={<EmptyState title="رزومه‌ای نیست" />}
          renderItem={({ name }) => <Card padding="sm">{name}</Card>}
        />
      )}
    </Controlled>
  ),
};
