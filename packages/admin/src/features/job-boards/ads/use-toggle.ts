import type { Call } from '@jazb/core/client';
import { toggleJobBinding } from '@jazb/core/contract/job-bindings';
import { listJobs } from '@jazb/core/contract/jobs';
import { toast } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { call } from '../../../shared';
import { revalidateResumes } from '../../../shared/review';

/** Connects an ad to a job, or with null disconnects it, and shows the server's message. */
export function useToggle(): (id: number, jobId: number | null, send?: Call) => Promise<number> {
  const { t } = useLingui();
  return async (id, jobId, send = call) => {
    const { message, added } = await send(toggleJobBinding, { id, jobId });
    toast.success(message);
    if (added > 0) {
      toast.success(
        t`${plural(added, { one: '# waiting resume was added to the job', other: '# waiting resumes were added to the job' })}`,
      );
      void revalidateResumes(listJobs);
    }
    return added;
  };
}
