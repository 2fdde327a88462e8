import { resumeFileRule } from '@jazb/core/validation';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { FileInput } from '..';

export default { title: 'Files/FileInput' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Controlled<File | null> label="فایل رزومه" initial={null}>
      {(field) => <FileInput {...field} rule={resumeFileRule} />}
    </Controlled>
  ),
};
