import type { CallOptions } from '@jazb/core/client';
import { filesPerTicketMessage } from '@jazb/core/domain';
import { attachmentRule } from '@jazb/core/validation';
import { Field, FileDropZone, FileRow, IconButton, Progress, Stack, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { X } from 'lucide-react';
import { type ReactElement, useState } from 'react';

export interface Attachments {
  files: File[];
  setFiles: (files: File[]) => void;
  progress: number;
  /** For the call that sends them. */
  upload: CallOptions;
}

export function useAttachments(): Attachments {
  const [files, setFiles] = useState<File[]>([]);
  const [progress, setProgress] = useState(0);
  const upload = files.length > 0 ? { files: { files }, onProgress: setProgress } : {};
  return { files, setFiles, progress, upload };
}

export function AttachmentsField({
  attachments: { files, setFiles, progress },
  isSending,
}: {
  attachments: Attachments;
  isSending: boolean;
}): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const room = filesPerTicketMessage - files.length;
  const [count, size] = [
    format.number(filesPerTicketMessage),
    format.fileSize(attachmentRule.maxBytes),
  ];
  return (
    <Field label={t`Attachments`} optional>
      <Stack gap={2}>
        <FileDropZone
          rule={attachmentRule}
          maxFiles={Math.max(room, 1)}
          disabled={isSending || room === 0}
          hint={t`Up to ${count} files of ${size} each: image, PDF, Word, Excel, ZIP or RAR`}
          onFiles={(chosen) => setFiles([...new Set([...files, ...chosen])])}
        />
        {files.map((file, index) => (
          <FileRow
            key={index}
            name={file.name}
            size={file.size}
            actions={
              <IconButton
                size="sm"
                label={t`Remove the file`}
                icon={<X />}
                disabled={isSending}
                onClick={() => setFiles(files.filter((each) => each !== file))}
              />
            }
          />
        ))}
        {isSending && files.length > 0 && <Progress label={t`Uploading`} value={progress * 100} />}
      </Stack>
    </Field>
  );
}
