import { copyResumes } from '@jazb/core/contract/bulk';
import { ConfirmDialog } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { call } from '../../../shared';
import { useJobOptions } from '../../../shared/catalogue';
import { type ActionProps, quiet } from './action-props';
import { jobIdOf } from './move-dialogs';
import { PickDialog } from './pick-dialog';

export function AddToPoolDialog({ target, subject, report, onClose }: ActionProps): ReactElement {
  const { t } = useLingui();
  async function add(): Promise<void> {
    const result = await call(copyResumes, { selection: target.selection }, quiet);
    report(result, (resumes) => t`Added ${resumes} to the talent pool`);
  }
  return (
    <ConfirmDialog
      open
      title={t`Add ${subject} to the talent pool?`}
      description={t`Their details and files are copied. The resumes also stay where they are.`}
      confirmLabel={t`Add to the talent pool`}
      onConfirm={add}
      onClose={onClose}
    />
  );
}

export function AddToJobDialog({ target, subject, report, onClose }: ActionProps): ReactElement {
  const { t } = useLingui();
  const jobs = useJobOptions().filter(({ id }) => id !== jobIdOf(target));
  async function add(jobId: number): Promise<void> {
    const job = jobs.find(({ id }) => id === jobId)?.text ?? '';
    const result = await call(copyResumes, { selection: target.selection, jobId }, quiet);
    report(result, (resumes) => t`Added ${resumes} to the job “${job}”`);
  }
  return (
    <PickDialog
      title={t`Add to a job`}
      description={t`A copy of ${subject} goes to the job's first step.`}
      options={jobs}
      onPick={add}
      onClose={onClose}
    />
  );
}
