// Loaded only for a job seeker who is logged in.
import { listSentApplications } from '@jazb/core/contract/seeker-applications';
import { limits } from '@jazb/core/domain';
import { Badge, Button } from '@jazb/ui';
import { useOperation } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { seekerPaths } from '../../shared';

/** Judged by the latest page of applications. The form itself knows of any older one. */
function useHasApplied(jobId: number): boolean {
  const sent = useOperation(listSentApplications, { perPage: limits.pageSize }).data?.data ?? [];
  return sent.some(({ job, status }) => job.id === jobId && status !== 'closed');
}

export function AppliedBadge({ jobId }: { jobId: number }): ReactNode {
  const { t } = useLingui();
  return (
    useHasApplied(jobId) && (
      <Badge tone="info">
        <CircleCheck />
        {t`You have applied`}
      </Badge>
    )
  );
}

/** Once they have applied, the way to their application takes the button's place. */
export function UnlessApplied({
  jobId,
  children,
}: {
  jobId: number;
  children: ReactNode;
}): ReactNode {
  const { t } = useLingui();
  if (!useHasApplied(jobId)) return children;
  return (
    <Button
      asChild
      variant="soft"
      size="lg"
      icon={<CircleCheck />}
      css={{ '@belowLg': { flex: 1 } }}
    >
      <Link to={seekerPaths.history}>{t`Applied: see the status`}</Link>
    </Button>
  );
}
