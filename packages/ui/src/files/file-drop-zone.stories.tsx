import { massUploadRule } from '@jazb/core/validation';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { FileDropZone, FileRow } from '..';

export default { title: 'Files/FileDropZone' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Controlled<File[]> label="رزومه‌ها" initial={[]}>
      {({ value, onChange }) => (
        <>
          <FileDropZone rule={massUploadRule} maxFiles={500} onFiles={onChange} />
          {value.map(({ name, size }) => (
            <FileRow key={name} name={name} size={size} />
          ))}
        </>
      )}
    </Controlled>
  ),
};
