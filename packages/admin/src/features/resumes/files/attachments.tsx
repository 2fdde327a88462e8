import { addAttachment, deleteAttachment } from '@jazb/core/contract/files';
import type { ResumeFile } from '@jazb/core/contract/resume-shapes';
import type { Resume } from '@jazb/core/contract/resumes';
import { attachmentRule } from '@jazb/core/validation';
import {
  DeleteDialog,
  Field,
  FileDropZone,
  IconButton,
  Progress,
  Stack,
  Text,
  toast,
  useFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { call, ignoreApiError } from '../../../shared';
import { revalidateResumes } from '../../../shared/review';
import { FileItem, FileList } from './file-list';

interface FilesTabProps {
  resume: Resume;
  onShow: (file: ResumeFile) => void;
}

function AddFile({ resumeId }: { resumeId: number }): ReactElement {
  const { t } = useLingui();
  const [upload, setUpload] = useState<{ name: string; fraction: number }>();

  async function add(files: File[]): Promise<void> {
    for (const file of files) {
      const onProgress = (fraction: number): void => setUpload({ name: file.name, fraction });
      onProgress(0);
      await call(addAttachment, { id: resumeId }, { files: { file: [file] }, onProgress }).then(
        ({ message }) => toast.success(message),
        ignoreApiError,
      );
      await revalidateResumes();
    }
    setUpload(undefined);
  }

  return upload ? (
    <Progress label={upload.name} value={Math.round(upload.fraction * 100)} />
  ) : (
    <Field hideLabel label={t`Add a file`}>
      <FileDropZone rule={attachmentRule} maxFiles={10} onFiles={add} />
    </Field>
  );
}

/** What the candidate sent, and what members have added. */
export function FilesTab({ resume, onShow }: FilesTabProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const [doomed, setDoomed] = useState<ResumeFile>();

  async function remove(): Promise<void> {
    await call(deleteAttachment, { id: doomed?.id ?? null }, { quiet: true });
    await revalidateResumes();
  }

  return (
    <Stack gap={2}>
      {resume.files.length > 0 && <FileList details={resume} onShow={onShow} />}
      {resume.attachments.length > 0 && (
        <Stack as="ul" gap={2}>
          {resume.attachments.map((file) => {
            const [name, date] = [file.uploaderName, format.date(file.createdAt)];
            return (
              <FileItem key={file.id} file={file} detail={t`${name}, ${date}`} onShow={onShow}>
                {file.canDelete && (
                  <IconButton
                    size="sm"
                    label={t`Delete`}
                    icon={<Trash2 />}
                    onClick={() => setDoomed(file)}
                  />
                )}
              </FileItem>
            );
          })}
        </Stack>
      )}
      {resume.permissions.canComment ? (
        <AddFile resumeId={resume.id} />
      ) : (
        resume.files.length + resume.attachments.length === 0 && (
          <Text tone="muted">{t`This resume has no files.`}</Text>
        )
      )}
      <DeleteDialog
        open={Boolean(doomed)}
        name={doomed?.name}
        onConfirm={remove}
        onClose={() => setDoomed(undefined)}
      />
    </Stack>
  );
}
