import { limits } from '@jazb/core/domain';
import { massUploadRule } from '@jazb/core/validation';
import { Field, FileDropZone } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';

interface PdfDropZoneProps {
  /** Refused files come too, since the zone and its message are gone once the upload starts. */
  onFiles: (files: File[]) => void;
  disabled?: boolean;
}

export function PdfDropZone({ onFiles, disabled }: PdfDropZoneProps): ReactElement {
  const { t } = useLingui();
  return (
    <Field label={t`Resume files`}>
      <FileDropZone
        rule={massUploadRule}
        maxFiles={limits.massUploadFiles}
        hint={t`Up to 500 PDF files, each up to 20 MB`}
        disabled={disabled}
        onFiles={(accepted, refused) => onFiles([...accepted, ...refused])}
      />
    </Field>
  );
}
