import type { Meta, StoryObj } from '@storybook/react-vite';
import { Kanban, List } from 'lucide-react';
import { Controlled } from '../../.storybook/controlled';
import { SegmentedControl } from '..';

export default { title: 'Fields/SegmentedControl' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Controlled initial="board">
      {(field) => (
        <SegmentedControl
          {...field}
          aria-label="نما"
          options={[
            { id: 'board', text: 'برد', icon: <Kanban /> },
            { id: 'table', text: 'جدول', icon: <List /> },
          ]}
        />
      )}
    </Controlled>
  ),
};
