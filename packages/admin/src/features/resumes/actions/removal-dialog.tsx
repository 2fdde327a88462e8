import { eraseCandidate } from '@jazb/core/contract/privacy';
import { deleteResume, type Resume } from '@jazb/core/contract/resumes';
import { DeleteDialog, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { call, fullName } from '../../../shared';
import { revalidateResumes } from '../../../shared/review';

interface RemovalDialogProps {
  resume: Resume;
  /** All that is held on the candidate goes, not only this resume. */
  isErasure: boolean;
  onGone: () => void;
  onClose: () => void;
}

export function RemovalDialog({
  resume,
  isErasure,
  onGone,
  onClose,
}: RemovalDialogProps): ReactElement {
  const { t } = useLingui();
  const name = fullName(resume);

  async function remove(): Promise<void> {
    const [operation, id] = isErasure
      ? [eraseCandidate, resume.candidateId]
      : [deleteResume, resume.id];
    toast.success((await call(operation, { id }, { quiet: true })).message);
    onGone();
    // Once the resume has left the screen, so that it is not asked for again.
    setTimeout(revalidateResumes, 100);
  }

  return (
    <DeleteDialog
      open
      title={isErasure ? t`Erase everything about ${name}?` : t`Delete the resume of ${name}?`}
      description={
        isErasure
          ? t`Their resumes in every job and in the talent pool go for good, with all files, notes, scores and messages.`
          : t`It goes for good, with its files, notes and scores. To keep it on record, reject it instead.`
      }
      onConfirm={remove}
      onClose={onClose}
    />
  );
}
