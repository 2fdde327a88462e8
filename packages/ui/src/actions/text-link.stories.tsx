import type { Meta, StoryObj } from '@storybook/react-vite';
import { Text, TextLink } from '..';

export default { title: 'Actions/TextLink' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Text as="p">
      حساب ندارید؟ <TextLink href="#register">شرکت خود را ثبت کنید</TextLink>
    </Text>
  ),
};
