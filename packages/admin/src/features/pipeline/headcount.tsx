import type { Board } from '@jazb/core/contract/pipeline';
import { Badge, Button, Callout, Row, Text, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { UserRoundCheck } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useBulkReport } from '../resume-list';
import { CloseJobDialog, useClosingEffect } from './close-job-dialog';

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
  const effect = useClosingEffect(job);
  return (
    <>
      {isFilled(job) && (job.isActive || job.waitingCount > 0) && (
        <Callout tone="success">
          <Row justify="between">
            <span>
              <Text weight="bold">{t`This job is filled.`}</Text>{' '}
              {job.canEdit && <Text css={{ '@belowMd': { display: 'none' } }}>{effect}</Text>}
            </span>
            {job.canEdit && (
              <Button
                size="sm"
                onClick={() => setClosing(true)}
                css={{ marginBlock: -2 }}
              >{t`Close the job`}</Button>
            )}
          </Row>
        </Callout>
      )}
      {isClosing ? (
        <CloseJobDialog job={job} report={report} onClose={() => setClosing(false)} />
      ) : (
        dialog
      )}
    </>
  );
}
