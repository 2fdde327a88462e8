import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import type { StepKind } from '@jazb/core/domain';
import { Badge, type Tone } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { isArchived } from './moves/move-rules';

const tones: Record<StepKind, Tone> = {
  new: 'info',
  screening: 'neutral',
  test: 'warning',
  interview: 'accent',
  offer: 'warning',
  hired: 'success',
};

export function StepBadge({ resume }: { resume: ResumeRow }): ReactElement {
  const { t } = useLingui();
  return (
    <Badge dot tone={isArchived(resume) ? 'danger' : tones[resume.lastStep.kind]}>
      {isArchived(resume) ? t`Archive` : resume.lastStep.name}
    </Badge>
  );
}
