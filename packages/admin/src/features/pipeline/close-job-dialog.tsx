import { setJobStatus } from '@jazb/core/contract/jobs';
import { closeJob } from '@jazb/core/contract/offers';
import { type Board, getBoard } from '@jazb/core/contract/pipeline';
import { waitingKinds } from '@jazb/core/domain';
import { ConfirmDialog } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { call, revalidate } from '../../shared';
import { type Report, useCountWords } from '../resume-list';
import { RejectDialog, reasonsInput } from '../resumes';

export function useClosingEffect({ waitingCount }: Board['job']): string {
  const { t } = useLingui();
  const waiting = useCountWords()(waitingCount);
  return waitingCount > 0
    ? t`Closing it stops new applications, and archives the ${waiting} still waiting.`
    : t`Closing it stops new applications.`;
}

interface CloseJobDialogProps {
  job: Board['job'];
  report: Report;
  onClose: () => void;
}

export function CloseJobDialog({ job, report, onClose }: CloseJobDialogProps): ReactElement {
  const { t } = useLingui();
  const { id } = job;
  const title = t`Close the job`;
  const description = useClosingEffect(job);
  const [needsReasons] = useState(job.waitingCount > 0);

  if (!needsReasons) {
    return (
      <ConfirmDialog
        open
        title={title}
        description={description}
        confirmLabel={title}
        onConfirm={async () => {
          await call(setJobStatus, { id, isActive: false }, { quiet: true });
          await revalidate(getBoard);
        }}
        onClose={onClose}
      />
    );
  }
  return (
    <RejectDialog
      name={job.title}
      selection={{ filter: { jobId: id, stepKinds: waitingKinds } }}
      wording={{ title, description, submit: title }}
      onReject={async (rejection, send) => {
        const result = await send(closeJob, { id, rejectReasons: reasonsInput(rejection) });
        report(result, (resumes) => t`Closed the job, and archived ${resumes}`, result.message);
      }}
      onClose={onClose}
    />
  );
}
