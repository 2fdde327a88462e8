import { type JobRow, setJobStatus } from '@jazb/core/contract/jobs';
import { toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { call, ignoreApiError, type Pages, type Query } from '../../../shared';

export type JobStatus = Pick<JobRow, 'isActive' | 'deactivateAt'>;
export type SetJobStatus = (job: JobRow, status: JobStatus) => void;

const noJobs: Pages<JobRow> = { data: [], nextCursor: null, total: 0 };

/** Shows a job's new status in the list at once, and offers to take it back. */
export function useJobStatus({ mutate }: Query<Pages<JobRow>>): SetJobStatus {
  const { t } = useLingui();

  async function save(id: number, { isActive, deactivateAt }: JobStatus): Promise<void> {
    const status = { isActive, deactivateAt };
    const changed = (pages = noJobs): Pages<JobRow> => ({
      ...pages,
      data: pages.data.map((job) => (job.id === id ? { ...job, ...status } : job)),
    });
    const saving = call(setJobStatus, { id, ...status }).then(() => undefined);
    await mutate(saving, {
      optimisticData: (saved, shown) => changed(shown ?? saved),
      populateCache: false,
    });
  }

  function outcomeOf({ title, isActive: wasActive }: JobRow, { isActive }: JobStatus): string {
    if (!isActive) return t`“${title}” no longer takes applications`;
    return wasActive ? t`“${title}” will stay active` : t`“${title}” now takes applications`;
  }

  return (job, status) => {
    const undo = { label: t`Undo`, onClick: () => save(job.id, job).catch(ignoreApiError) };
    save(job.id, status).then(
      () => toast.success(outcomeOf(job, status), { action: undo }),
      ignoreApiError,
    );
  };
}
