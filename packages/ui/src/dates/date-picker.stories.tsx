import { tehranToday } from '@jazb/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { DatePicker, Grid } from '..';

export default { title: 'Dates/DatePicker' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Grid columns={2}>
      <Controlled<string | null> label="تاریخ تولد" initial="1996-09-11">
        {(field) => <DatePicker {...field} />}
      </Controlled>
      <Controlled<string | null> label="مهلت ارسال رزومه" hint="از امروز به بعد" initial={null}>
        {(field) => <DatePicker {...field} min={tehranToday()} />}
      </Controlled>
    </Grid>
  ),
};
