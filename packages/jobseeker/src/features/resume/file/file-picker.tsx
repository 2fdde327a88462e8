import { ApiError } from '@jazb/core/client';
import type { ResumeReading } from '@jazb/core/contract/seeker-resume';
import { resumeFileRule } from '@jazb/core/validation';
import { Callout, Field, FileDropZone, Progress } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, type ReactNode, useState } from 'react';

interface FilePickerProps {
  /** Takes what a call needs to send the file, and to leave a failure for the picker to show. */
  onUpload: (options: {
    files: { file: File[] };
    onProgress: (fraction: number) => void;
    quiet: true;
  }) => Promise<void>;
  onBusy?: (isBusy: boolean) => void;
}

export function FilePicker({ onUpload, onBusy }: FilePickerProps): ReactElement {
  const { t } = useLingui();
  const [progress, setProgress] = useState<number>();
  const [failure, setFailure] = useState<string>();

  async function upload(file: File[]): Promise<void> {
    setFailure(undefined);
    setProgress(0);
    onBusy?.(true);
    try {
      await onUpload({ files: { file }, onProgress: setProgress, quiet: true });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      setFailure(error.message);
    } finally {
      setProgress(undefined);
      onBusy?.(false);
    }
  }

  if (progress !== undefined) {
    return (
      <Progress
        value={progress * 100}
        label={progress < 1 ? t`Uploading the file` : t`Reading the file`}
      />
    );
  }
  return (
    <Field hideLabel label={t`Resume file`} error={failure}>
      <FileDropZone
        rule={resumeFileRule}
        hint={t`We fill in what we can from a PDF or Word file. Up to 20 MB.`}
        onFiles={upload}
      />
    </Field>
  );
}

/** Why a file that was saved filled nothing in. */
export function UnreadNotice({ status }: Pick<ResumeReading, 'status'>): ReactNode {
  const { t } = useLingui();
  const reasons = {
    parsed: t`We found nothing new in it to fill in.`,
    'no-text': t`It is a picture with no text, so please type in your details.`,
    encrypted: t`It has a password, so neither we nor an employer can open it. Upload one without.`,
    corrupt: t`We could not open it, and an employer may not be able to either.`,
  };
  return (
    <Callout
      tone={status === 'encrypted' || status === 'corrupt' ? 'warning' : 'info'}
      title={t`Your file has been saved`}
    >
      {status
        ? reasons[status]
        : t`Only PDF and DOCX files can be read, so please type in your details.`}
    </Callout>
  );
}
