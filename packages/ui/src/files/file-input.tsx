import { useLingui } from '@lingui/react/macro';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../actions/icon-button';
import type { ControlProps } from '../fields/field-context';
import { Stack } from '../layout/stack';
import { FileDropZone, type FileDropZoneProps } from './file-drop-zone';
import { FileRow } from './file-row';

export interface FileInputProps
  extends ControlProps<File | null, HTMLInputElement>,
    Pick<FileDropZoneProps, 'rule' | 'hint'> {}

export function FileInput({ value, onChange, ...zone }: FileInputProps): ReactElement {
  const { t } = useLingui();
  return (
    <Stack gap={2}>
      <FileDropZone onFiles={([file = null]) => onChange(file)} {...zone} />
      {value && (
        <FileRow
          name={value.name}
          size={value.size}
          actions={
            <IconButton
              size="sm"
              label={t`Remove the file`}
              icon={<X />}
              disabled={zone.disabled}
              onClick={() => onChange(null)}
            />
          }
        />
      )}
    </Stack>
  );
}
