import type { Resume } from '@jazb/core/contract/resumes';
import { Button } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { CopyPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useCan } from '../../../shared';
import { MoreMenu } from '../actions/more-menu';
import { MoveButtons } from '../actions/move-buttons';
import { OtherJobDialog } from '../actions/other-job-dialog';

/** The pool has no steps to move through, and its resumes go on by joining a job. */
function PoolButton({ resume }: { resume: Resume }): ReactElement {
  const { t } = useLingui();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button
        variant="primary"
        icon={<CopyPlus />}
        onClick={() => setIsOpen(true)}
      >{t`Add to a job`}</Button>
      {isOpen && <OtherJobDialog isCopy resume={resume} onClose={() => setIsOpen(false)} />}
    </>
  );
}

interface ResumeActionsProps {
  resume: Resume;
  /** The resume has been deleted. */
  onGone: () => void;
}

export function ResumeActions({ resume, onGone }: ResumeActionsProps): ReactElement {
  const Buttons = resume.job.isPool ? PoolButton : MoveButtons;
  return (
    <>
      <MoreMenu resume={resume} onGone={onGone} />
      {useCan('resumes.move') && <Buttons resume={resume} />}
    </>
  );
}
