import {
  changeUploadBatchJob,
  discardUploadBatch,
  getUploadBatch,
  type UploadBatch,
} from '@jazb/core/contract/mass-upload';
import {
  Button,
  Callout,
  ConfirmDialog,
  Dialog,
  Field,
  IconButton,
  Inline,
  Text,
  toast,
  useBreakpoint,
} from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { call, Page, read, revalidate, useIdParam, useSetSearchParams } from '../../shared';
import { BatchProgress } from './batch-progress';
import { DestinationSelect } from './destination-select';
import { LeftOutFiles } from './left-out-files';
import { PdfDropZone } from './pdf-drop-zone';
import { ReviewPanes } from './review-panes';
import { SubmitBatchButton } from './submit-batch-button';
import { useRowEdits } from './use-row-edits';
import type { Uploads } from './use-uploads';

export function ReviewBatch({
  batch,
  uploads,
}: {
  batch: UploadBatch;
  uploads: Uploads;
}): ReactElement {
  const { t } = useLingui();
  const edits = useRowEdits();
  const setParams = useSetSearchParams();
  const [wantedJobId] = useIdParam('jobId');
  const [dialog, setDialog] = useState<'add' | 'discard'>();
  const { id, job, rows } = batch;
  const count = rows.length;
  const isUploading = uploads.progress !== null;
  const close = (): void => setDialog(undefined);
  const hasRoomForLabels = useBreakpoint('sm');
  const addFiles = { icon: <Plus />, disabled: isUploading, onClick: (): void => setDialog('add') };

  async function changeJob(jobId: number | null): Promise<void> {
    if (!jobId) return;
    await read(changeUploadBatchJob, { id, jobId }).then(
      () => setParams({ jobId: null }),
      ({ message }: Error) => toast.error(message),
    );
    await revalidate(getUploadBatch);
  }

  async function discard(): Promise<void> {
    uploads.stop(true);
    await call(discardUploadBatch, { id }, { quiet: true });
    setParams({ jobId: wantedJobId ?? job?.id, rowId: null, show: null });
    await revalidate(getUploadBatch);
  }

  function add(files: File[]): void {
    close();
    void uploads.send(id, files);
  }

  return (
    <Page
      layout={useBreakpoint('lg') ? 'full' : 'normal'}
      title={t`Mass upload`}
      actions={
        <>
          <Button variant="ghost" onClick={() => setDialog('discard')}>{t`New upload`}</Button>
          {hasRoomForLabels ? (
            <Button {...addFiles}>{t`Add files`}</Button>
          ) : (
            <IconButton {...addFiles} variant="secondary" label={t`Add files`} />
          )}
          <SubmitBatchButton batch={batch} edits={edits} isUploading={isUploading} />
        </>
      }
    >
      <Inline gap={3}>
        <Field
          hideLabel
          label={t`Job`}
          error={!job && t`You may not add resumes to this job. Choose another.`}
          css={{ width: 300, '@phone': { width: '100%' } }}
        >
          <DestinationSelect value={job?.id} onChange={changeJob} />
        </Field>
        <Text
          size="sm"
          tone="muted"
        >{t`Not submitted yet. Your changes are saved as you type.`}</Text>
      </Inline>
      {wantedJobId && job && wantedJobId !== job.id && (
        <Callout tone="warning">{t`This earlier upload is for another job. Submit it first, or start a new upload.`}</Callout>
      )}
      {edits.failure && (
        <Callout
          tone="danger"
          title={t`Your last change is not saved`}
          action={<Button size="sm" onClick={edits.save}>{t`Try again`}</Button>}
        >
          {edits.failure}
        </Callout>
      )}
      <BatchProgress uploads={uploads} rows={rows} />
      <LeftOutFiles uploads={uploads} batchId={id} />
      {count > 0 && <ReviewPanes rows={rows} edits={edits} />}
      <Dialog open={dialog === 'add'} title={t`Add files`} onClose={close}>
        <PdfDropZone onFiles={add} />
      </Dialog>
      <ConfirmDialog
        danger
        open={dialog === 'discard'}
        title={t`Discard this upload and start a new one?`}
        description={t`${plural(count, { one: '# unsubmitted resume will be deleted.', other: '# unsubmitted resumes will be deleted.' })}`}
        confirmLabel={t`Discard and start again`}
        onConfirm={discard}
        onClose={close}
      />
    </Page>
  );
}
