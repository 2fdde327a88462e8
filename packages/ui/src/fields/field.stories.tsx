import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { Grid, TextInput } from '..';

export default { title: 'Fields/Field' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Grid columns={2}>
      <Controlled
        required
        label="عنوان شغلی"
        hint="همان عنوانی که کارجو جست‌وجو می‌کند."
        initial="React برنامه‌نویس ارشد"
      >
        {(field) => <TextInput {...field} />}
      </Controlled>
      <Controlled optional label="ایمیل" error="ایمیل واردشده معتبر نیست" initial="sara@example">
        {(field) => <TextInput {...field} type="email" />}
      </Controlled>
    </Grid>
  ),
};
