import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { ImageInput, shrinkImage } from '..';

export default { title: 'Files/ImageInput' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Controlled<File | null> label="نشان شرکت" initial={null}>
      {(field) => <ImageInput {...field} />}
    </Controlled>
  ),
};

const toIcon = (file: File): Promise<File> => shrinkImage(file, { maxBytes: 20_000, maxSide: 64 });

export const Prepared: StoryObj = {
  render: () => (
    <Controlled<File | null> label="نمادک" initial={null}>
      {(field) => <ImageInput {...field} prepare={toIcon} />}
    </Controlled>
  ),
};
