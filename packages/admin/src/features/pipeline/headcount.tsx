import { closeJob } from '@jazb/core/contract/offers';
import type { Board } from '@jazb/core/contract/pipeline';
import { Badge, Button, Callout, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { UserRoundCheck } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { reasonsInput, useBulkReport, useCountWords } from '../resume-list';
import { RejectDialog } from '../resumes';

interface JobProps {
  job: Board['job'];
}

function isFilled({ headcount, hiredCount }: Board['job']): boolean {
  return headcount !== null && hiredCount >= headcount;
}

export function HiredCount({ job }: JobProps): ReactNode {
  const { t } = useLingui();
  const format = useNumberFormat();
  if (job.headcount === null) return null;
  const [hired, headcount] = [format.number(job.hiredCount), format.number(job.headcount)];
  return (
    <Badge tone={isFilled(job) ? 'success' : 'neutral'}>
      <UserRoundCheck /> {t`${hired} of ${headcount} hired`}
    </Badge>
  );
}

/** Offers to end a job that has hired everyone it needs. */
export function FilledBanner({ job }: JobProps): ReactElement {
  const { t } = useLingui();
  const [isClosing, setClosing] = useState(false);
  const { report, dialog } = useBulkReport();
  const waiting = useCountWords()(job.waitingCount);
  const hasWaiting = job.waitingCount > 0;
  const effect = hasWaiting
    ? t`Closing it stops new applications, and archives the ${waiting} still waiting.`
    : t`Closing it stops new applications.`;

  return (
    <>
      {isFilled(job) && (job.isActive || hasWaiting) && (
        <Callout
          tone="success"
          title={t`This job is filled`}
          action={
            job.canEdit && <Button onClick={() => setClosing(true)}>{t`Close the job`}</Button>
          }
        >
          {effect}
        </Callout>
      )}
      {isClosing ? (
        <RejectDialog
          name={job.title}
          wording={{ title: t`Close the job`, description: effect, submit: t`Close the job` }}
          onReject={async (rejection, send) => {
            const result = await send(closeJob, {
              id: job.id,
              rejectReasons: reasonsInput(rejection),
            });
            report(result, (resumes) => t`Closed the job, and archived ${resumes}`, result.message);
          }}
          onClose={() => setClosing(false)}
        />
      ) : (
        dialog
      )}
    </>
  );
}
