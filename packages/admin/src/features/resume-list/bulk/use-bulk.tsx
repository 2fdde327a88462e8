import type { Board } from '@jazb/core/contract/pipeline';
import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { type ReactNode, useState } from 'react';
import { fullName, useCan } from '../../../shared';
import { AddToJobDialog, AddToPoolDialog } from './copy-dialogs';
import { MessageDialog } from './message-dialog';
import { AdvanceDialog, BulkRejectDialog, MoveDialog } from './move-dialogs';
import { AssignDialog, TagDialog } from './review-dialogs';
import { TestDialog } from './test-dialog';
import { type Report, useBulkReport } from './use-bulk-report';
import { useCountWords } from './use-count-words';
import { type Listed, type Selection, type Target, targetOf, useSelection } from './use-selection';

const dialogs = {
  move: MoveDialog,
  advance: AdvanceDialog,
  reject: BulkRejectDialog,
  message: MessageDialog,
  test: TestDialog,
  tag: TagDialog,
  assign: AssignDialog,
  addToPool: AddToPoolDialog,
  addToJob: AddToJobDialog,
};
export type BulkAction = keyof typeof dialogs;

export interface Bulk extends Selection {
  listed: Listed;
  allows: (action: BulkAction) => boolean;
  /** Opens an action's dialog, for the selection unless another target is given. */
  ask: (action: BulkAction, target?: Target) => void;
  /** The same for one resume or, if it is selected, for the whole selection. */
  askFor: (action: BulkAction, resume: ResumeRow) => void;
  /** For an action that is sent from elsewhere. It also ends the selection. */
  report: Report;
  /** Render it once, outside anything that an action takes off the screen. */
  dialog: ReactNode;
}

interface BulkOptions {
  board?: Board;
  isPool?: boolean;
}

/** A screen's selection, and everything that can be done with it. */
export function useBulk(listed: Listed, { board, isPool }: BulkOptions = {}): Bulk {
  const selection = useSelection(listed);
  const countWords = useCountWords();
  const results = useBulkReport();
  const [asked, setAsked] = useState<{
    action: BulkAction;
    target: Target;
    isSelection: boolean;
  }>();
  const canMove = useCan('resumes.move') && (board?.job.canMoveResumes ?? true);
  const canMessage = useCan('messages.send');
  const canSendTests = useCan('tests.send');
  const canUsePool = useCan('pool.use');

  function allows(action: BulkAction): boolean {
    if (action === 'message') return canMessage;
    if (action === 'test') return canSendTests;
    if (!canMove) return false;
    if (isPool) return action === 'tag' || action === 'assign' || action === 'addToJob';
    return action !== 'addToPool' || canUsePool;
  }

  function ask(action: BulkAction, other?: Target): void {
    const target = other ?? selection.target;
    if (target && allows(action)) setAsked({ action, target, isSelection: !other });
  }

  const report: Report = (result, describe) => {
    if (asked?.isSelection !== false) selection.clear();
    results.report(result, describe);
  };

  function askingDialog(): ReactNode {
    if (!asked) return results.dialog;
    const { action, target } = asked;
    const [first, second] = target.resumes;
    const Dialog = dialogs[action];
    return (
      <Dialog
        target={target}
        subject={first && !second ? fullName(first) : countWords(target.count, target.isCapped)}
        steps={board?.steps}
        report={report}
        onClose={() => setAsked(undefined)}
      />
    );
  }

  return {
    ...selection,
    listed,
    allows,
    ask,
    askFor: (action, resume) => ask(action, selection.has(resume) ? undefined : targetOf([resume])),
    report,
    dialog: askingDialog(),
  };
}
