import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { ImageInput } from '..';

export default { title: 'Files/ImageInput' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Controlled<File | null> label="نشان شرکت" initial={null}>
      {(field) => <ImageInput {...field} />}
    </Controlled>
  ),
};
