import type { Call } from '@jazb/core/client';
import type { PipelineStep } from '@jazb/core/contract/pipeline';
import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactNode, useState } from 'react';
import { fullName, ignoreApiError } from '../../../shared';
import { decidingStep, isArchived } from './move-rules';
import { RejectDialog } from './reject-dialog';
import { type Destination, saveMove } from './save-move';
import { useMoveRefusal } from './use-move-refusal';

export interface Moves {
  steps: PipelineStep[];
  /** Why this member cannot move the resume, or null if they can. */
  refusalOf: (resume: ResumeRow) => string | null;
  /** Also returns a rejected resume to the cycle. */
  move: (resume: ResumeRow, step: ResumeRow['lastStep']) => void;
  /** Asks for the reasons first. */
  reject: (resume: ResumeRow) => void;
  /** Render it once, outside anything that a move takes off the screen. */
  dialog: ReactNode;
}

let lastToast: string | number | undefined;

/** Every way of moving a resume goes through here: a drag, a key, a menu or a button. */
export function useMoves(steps: PipelineStep[]): Moves {
  const { t } = useLingui();
  const refusalIn = useMoveRefusal();
  const [rejecting, setRejecting] = useState<ResumeRow | null>(null);

  function refusalOf(resume: ResumeRow): string | null {
    return refusalIn(decidingStep(resume, steps));
  }

  function isAllowed(resume: ResumeRow): boolean {
    const refusal = refusalOf(resume);
    if (refusal) toast.info(refusal, { id: refusal });
    return !refusal;
  }

  /** The toast is a live region, so this is also what a screen reader hears. */
  function announce(before: ResumeRow, after: ResumeRow, undo?: () => void): void {
    const name = fullName(after);
    const step = after.lastStep.name;
    const moved = isArchived(before)
      ? t`${name} returned to “${step}”`
      : t`${name} moved to “${step}”`;
    if (lastToast !== undefined) toast.dismiss(lastToast);
    lastToast = toast.success(isArchived(after) ? t`${name} was rejected and archived` : moved, {
      action: undo && { label: t({ message: 'Undo', context: 'a move' }), onClick: undo },
    });
  }

  async function relocate(before: ResumeRow, to: Destination, send?: Call): Promise<void> {
    const after = await saveMove(before, to, send);
    function undo(): void {
      const back = isArchived(before) ? { reasons: before.rejectReasons } : before.lastStep;
      saveMove(after, back).then((undone) => announce(after, undone), ignoreApiError);
    }
    announce(before, after, refusalOf(after) ? undefined : undo);
  }

  return {
    steps,
    refusalOf,
    move(resume, step) {
      if (step.id !== resume.stepId && isAllowed(resume)) {
        relocate(resume, step).catch(ignoreApiError);
      }
    },
    reject(resume) {
      if (isAllowed(resume)) setRejecting(resume);
    },
    dialog: rejecting && (
      <RejectDialog
        name={fullName(rejecting)}
        selection={{ resumes: [{ id: rejecting.id }] }}
        resumes={[rejecting]}
        onReject={(rejection, send) => relocate(rejecting, rejection, send)}
        onClose={() => setRejecting(null)}
      />
    ),
  };
}
