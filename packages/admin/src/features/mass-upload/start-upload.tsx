import { ApiError } from '@jazb/core/client';
import { getUploadBatch, startUploadBatch } from '@jazb/core/contract/mass-upload';
import { Button, Callout, Card, Field, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { UserPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import { Page, read, revalidate, useIdParam } from '../../shared';
import { AddResumeDialog } from './add-resume-dialog';
import { DestinationSelect } from './destination-select';
import { LeftOutFiles } from './left-out-files';
import { PdfDropZone } from './pdf-drop-zone';
import type { Uploads } from './use-uploads';

export function StartUpload({
  uploads,
  batchId,
}: {
  uploads: Uploads;
  batchId?: number;
}): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  const [jobId, setJobId] = useIdParam('jobId');
  const [isAdding, setIsAdding] = useState(false);
  const [isStarting, setIsStarting] = useState(false);
  const [failure, setFailure] = useState<string>();
  /** Files that were chosen before a job that takes them. */
  const [held, setHeld] = useState<File[]>([]);

  async function start(chosenJobId: number | null, files: File[]): Promise<void> {
    setHeld(files);
    setFailure(undefined);
    if (!chosenJobId || files.length === 0) return;
    setIsStarting(true);
    try {
      // Not `call`, whose 403 would replace the page: here another job can be chosen.
      const { id } = await read(startUploadBatch, { jobId: chosenJobId });
      uploads.stop(true);
      void uploads.send(id, files);
      setHeld([]);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      setFailure(
        error.code === 403
          ? t`You may not add resumes to this job. Choose another.`
          : error.message,
      );
    }
    await revalidate(getUploadBatch);
    setIsStarting(false);
  }

  function choose(chosen: number | null): void {
    setJobId(chosen);
    void start(chosen, held);
  }

  return (
    <Page
      layout="narrow"
      title={t`Mass upload`}
      description={t`Each file is read for a name, a mobile number and an email. You check them, and nothing reaches the job until you submit.`}
      actions={
        <Button icon={<UserPlus />} onClick={() => setIsAdding(true)}>{t`Add one by hand`}</Button>
      }
    >
      <Card>
        <Stack>
          <Field label={t`Job`} required error={failure}>
            <DestinationSelect value={jobId} onChange={choose} />
          </Field>
          {held.length > 0 && !jobId && (
            <Callout>{t`Choose the job, and the upload will start.`}</Callout>
          )}
          <PdfDropZone disabled={isStarting} onFiles={(files) => start(jobId, files)} />
          <Text
            size="sm"
            tone="muted"
          >{t`Candidates get no message about resumes that you upload.`}</Text>
        </Stack>
      </Card>
      {batchId && <LeftOutFiles uploads={uploads} batchId={batchId} />}
      <AddResumeDialog
        jobId={jobId}
        open={isAdding}
        onOpenChange={setIsAdding}
        onAdded={(id) => navigate(`/resumes/detail?resumeId=${id}`)}
      />
    </Page>
  );
}
