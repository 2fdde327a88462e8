import type { Meta, StoryObj } from '@storybook/react-vite';
import { Plus } from 'lucide-react';
import { ArrowBack, Badge, Button, PageHeader, TextLink } from '..';

export default { title: 'Layout/PageHeader' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <PageHeader
      back={
        <TextLink tone="muted" href="#jobs">
          <ArrowBack /> فرصت‌های شغلی
        </TextLink>
      }
      title="برنامه‌نویس فرانت‌اند"
      meta={
        <Badge dot tone="success">
          فعال
        </Badge>
      }
      description="تهران، تمام‌وقت"
      actions={
        <>
          <Button>ویرایش</Button>
          <Button variant="primary" icon={<Plus />}>
            افزودن رزومه
          </Button>
        </>
      }
    />
  ),
};
