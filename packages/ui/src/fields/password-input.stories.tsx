import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { PasswordInput, TextLink } from '..';

export default { title: 'Fields/PasswordInput' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Controlled
      label="رمز عبور"
      labelAction={<TextLink href="#forgot">فراموش کرده‌اید؟</TextLink>}
      initial="demo1234"
    >
      {(field) => <PasswordInput {...field} />}
    </Controlled>
  ),
};
