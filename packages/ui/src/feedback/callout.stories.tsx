import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button, Callout, Stack } from '..';

export default { title: 'Feedback/Callout' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Stack gap={2}>
      <Callout>این فرصت شغلی غیرفعال است و رزومه تازه نمی‌پذیرد.</Callout>
      <Callout tone="success">رزومه شما ثبت شد.</Callout>
      <Callout
        tone="warning"
        title="اشتراک رو به پایان است"
        action={<Button size="sm">تمدید</Button>}
      >
        پنج روز تا پایان اشتراک مانده است.
      </Callout>
      <Callout tone="danger">نام کاربری یا رمز عبور درست نیست.</Callout>
    </Stack>
  ),
};
