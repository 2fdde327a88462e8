import type { RequestRow } from '@jazb/core/contract/request-shapes';
import {
  emergencyLevels,
  optionText,
  type RequestStatus,
  requestStatuses,
} from '@jazb/core/domain';
import { Badge, EmergencyBar, type Tone } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';

const tones: Record<RequestStatus, Tone> = {
  waiting: 'info',
  confirmed: 'success',
  rejected: 'danger',
  postponed: 'warning',
  published: 'accent',
  cancelled: 'neutral',
};

const callToAct = { backgroundColor: '$accent', color: '$onSolid' };

export function StatusBadge({ request }: { request: RequestRow }): ReactElement {
  const { t, i18n } = useLingui();
  const { status, isAwaitingMe } = request;
  return (
    <Badge dot tone={tones[status]} css={isAwaitingMe ? callToAct : undefined}>
      {isAwaitingMe ? t`Waiting for you` : optionText(requestStatuses, status, i18n)}
    </Badge>
  );
}

export function PriorityBar({ request }: { request: RequestRow }): ReactNode {
  const level = emergencyLevels.find((each) => each === request.priority);
  return level && <EmergencyBar level={level} />;
}
