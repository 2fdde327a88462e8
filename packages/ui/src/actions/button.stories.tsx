import type { Meta, StoryObj } from '@storybook/react-vite';
import { Briefcase, Plus } from 'lucide-react';
import { ArrowForward, Button, Inline, Stack } from '..';

export default { title: 'Actions/Button' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Stack>
      <Inline>
        <Button variant="primary" icon={<Plus />}>
          فرصت شغلی جدید
        </Button>
        <Button>انصراف</Button>
        <Button variant="soft">پیش‌نمایش</Button>
        <Button variant="ghost">بعداً</Button>
        <Button variant="danger">حذف</Button>
        <Button variant="dangerGhost">رد کردن</Button>
      </Inline>
      <Inline>
        <Button size="sm">کوچک</Button>
        <Button size="lg" variant="primary" endIcon={<ArrowForward />}>
          ادامه
        </Button>
        <Button variant="primary" loading>
          ذخیره
        </Button>
        <Button disabled>غیرفعال</Button>
        <Button asChild icon={<Briefcase />}>
          <a href="#jobs">فرصت‌های شغلی</a>
        </Button>
      </Inline>
    </Stack>
  ),
};
