import {
  getUploadBatch,
  submitUploadBatch,
  type UploadBatch,
} from '@jazb/core/contract/mass-upload';
import { Button, ConfirmDialog, toast } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState, useTransition } from 'react';
import { useNavigate } from 'react-router';
import { call, ignoreApiError, revalidate } from '../../shared';
import type { RowEdits } from './use-row-edits';

interface SubmitBatchButtonProps {
  batch: UploadBatch;
  edits: RowEdits;
  isUploading: boolean;
}

export function SubmitBatchButton({
  batch,
  edits,
  isUploading,
}: SubmitBatchButtonProps): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  const [isAsking, setIsAsking] = useState(false);
  const [loading, start] = useTransition();
  const { id, job, rows } = batch;
  const ready = rows.filter(({ isReady }) => isReady).length;
  const left = rows.length - ready;

  async function submit(readyOnly: boolean): Promise<void> {
    const answer = await call(submitUploadBatch, { id, readyOnly }, { quiet: readyOnly });
    const count = answer.added + answer.addedToExisting;
    toast.success(
      t`${plural(count, { one: '# resume was submitted', other: '# resumes were submitted' })}`,
    );
    await navigate(job?.isPool ? '/resumes/pool' : `/jobs/pipeline?jobId=${job?.id}`);
    void revalidate(getUploadBatch);
  }

  async function check(): Promise<void> {
    if (!(await edits.save())) return;
    // What was typed a moment ago may have completed the last row.
    const latest = (await call(getUploadBatch, {})).batch?.rows ?? [];
    if (latest.every(({ isReady }) => isReady)) await submit(false);
    else if (latest.some(({ isReady }) => isReady)) setIsAsking(true);
    else toast.error(t`No resume is ready to be submitted`);
  }

  return (
    <>
      <Button
        variant="primary"
        loading={loading}
        disabled={isUploading || !job}
        onClick={() => start(() => check().catch(ignoreApiError))}
      >
        {t`Submit the resumes`}
      </Button>
      <ConfirmDialog
        open={isAsking}
        title={t`${plural(left, { one: '# file is not ready', other: '# files are not ready' })}`}
        description={t`Each needs a first name, a last name, a valid mobile number of its own and a valid email. You can submit the others now, and these will wait here.`}
        confirmLabel={t`${plural(ready, { one: 'Submit # resume', other: 'Submit # resumes' })}`}
        cancelLabel={t`Keep editing`}
        onConfirm={() => submit(true)}
        onClose={() => setIsAsking(false)}
      />
    </>
  );
}
