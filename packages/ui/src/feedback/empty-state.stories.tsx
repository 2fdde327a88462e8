import type { Meta, StoryObj } from '@storybook/react-vite';
import { Briefcase, Plus } from 'lucide-react';
import { Button, Card, EmptyState } from '..';

export default { title: 'Feedback/EmptyState' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Card>
      <EmptyState
        icon={<Briefcase />}
        title="هنوز فرصت شغلی ندارید"
        description="نخستین آگهی را بسازید تا رزومه‌ها از راه برسند."
        action={
          <Button variant="primary" icon={<Plus />}>
            فرصت شغلی جدید
          </Button>
        }
      />
    </Card>
  ),
};
