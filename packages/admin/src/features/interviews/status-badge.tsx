import type { Interview } from '@jazb/core/contract/interview-shapes';
import { interviewStatuses, optionText } from '@jazb/core/domain';
import { Badge, type Tone } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';

const tones = {
  scheduled: 'accent',
  held: 'success',
  noShow: 'danger',
  cancelled: 'neutral',
} as const;

function lacksOutcome({ status, endsAt }: Interview): boolean {
  return status === 'scheduled' && new Date(endsAt) < new Date();
}

export function toneOf(interview: Interview): Tone {
  if (interview.isLapsing) return 'danger';
  if (interview.hasClash) return 'warning';
  return lacksOutcome(interview) ? 'neutral' : tones[interview.status];
}

export function useStatusText(): (interview: Interview) => string {
  const { t, i18n } = useLingui();
  return (interview) => {
    if (interview.isLapsing) return t`Resume rejected`;
    if (interview.hasClash) return t`Clashes with another`;
    if (lacksOutcome(interview)) return t`No outcome yet`;
    return optionText(interviewStatuses, interview.status, i18n) ?? '';
  };
}

export function StatusBadge({ interview }: { interview: Interview }): ReactElement {
  const hasClash = interview.hasClash && !interview.isLapsing;
  return (
    <Badge dot={!hasClash} tone={toneOf(interview)}>
      {hasClash && <TriangleAlert />}
      {useStatusText()(interview)}
    </Badge>
  );
}
