import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { Badge } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { isArchived } from './moves/move-rules';

export function StepBadge({ resume }: { resume: ResumeRow }): ReactElement {
  const { t } = useLingui();
  return (
    <Badge dot tone={isArchived(resume) ? 'danger' : 'accent'}>
      {isArchived(resume) ? t`Archive` : resume.lastStep.name}
    </Badge>
  );
}
