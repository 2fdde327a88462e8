import type { Meta, StoryObj } from '@storybook/react-vite';
import { Clock } from 'lucide-react';
import { Badge, Inline } from '..';

export default { title: 'Display/Badge' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Inline>
      <Badge>پیش‌نویس</Badge>
      <Badge tone="accent">مصاحبه فنی</Badge>
      <Badge dot tone="success">
        فعال
      </Badge>
      <Badge tone="warning">
        <Clock />
        در انتظار بررسی
      </Badge>
      <Badge tone="danger">ردشده</Badge>
      <Badge tone="info">جدید</Badge>
    </Inline>
  ),
};
