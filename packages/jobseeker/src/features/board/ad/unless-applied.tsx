import { getApplicationPlan } from '@jazb/core/contract/seeker-applications';
import { Button } from '@jazb/ui';
import { useOperation } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { seekerPaths } from '../../../shared';

/** Once the job seeker has applied, the way to their application takes the button's place. */
export function UnlessApplied({
  jobId,
  children,
}: {
  jobId: number;
  children: ReactNode;
}): ReactNode {
  const { t } = useLingui();
  if (!useOperation(getApplicationPlan, { id: jobId }).data?.application) return children;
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
