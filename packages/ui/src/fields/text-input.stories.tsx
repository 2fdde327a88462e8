import type { Meta, StoryObj } from '@storybook/react-vite';
import { Globe } from 'lucide-react';
import { Controlled } from '../../.storybook/controlled';
import { Field, Grid, TextInput } from '..';

export default { title: 'Fields/TextInput' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Grid columns={2}>
      <Controlled label="نام شرکت" initial="">
        {(field) => <TextInput {...field} placeholder="مانند داده‌پردازان البرز" />}
      </Controlled>
      <Controlled label="وب‌سایت" initial="https://example.com/">
        {(field) => <TextInput {...field} type="url" icon={<Globe />} />}
      </Controlled>
      <Field label="کد پرسنلی">
        <TextInput disabled value="۱۰۴۲" />
      </Field>
    </Grid>
  ),
};
