import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { Grid, NumberInput } from '..';

export default { title: 'Fields/NumberInput' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Grid columns={2}>
      <Controlled<number | null> label="حداقل حقوق" initial={35_000_000}>
        {(field) => <NumberInput {...field} grouped unit="تومان" />}
      </Controlled>
      <Controlled<number | null> label="امتیاز" initial={17.5}>
        {(field) => <NumberInput {...field} decimals={2} unit="از ۲۰" />}
      </Controlled>
    </Grid>
  ),
};
