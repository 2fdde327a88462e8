import { type ReactNode, useState } from 'react';
import type { StepDraft } from './step-draft';
import { TransferDialog } from './transfer-dialog';

export interface StepRemoval {
  /** Changes the steps, first asking where the resumes of any that are left out should go. */
  change: (next: StepDraft[]) => void;
  dialog: ReactNode;
}

export function useStepRemoval(
  steps: StepDraft[],
  onChange: (steps: StepDraft[]) => void,
): StepRemoval {
  const [proposed, setProposed] = useState<StepDraft[]>();
  const strandedBy = (next: StepDraft[]): StepDraft[] =>
    steps.filter(({ key, resumeCount }) => resumeCount && !next.some((each) => each.key === key));

  return {
    change: (next) => (strandedBy(next).length > 0 ? setProposed(next) : onChange(next)),
    dialog: proposed && (
      <TransferDialog
        leaving={strandedBy(proposed)}
        staying={proposed}
        onConfirm={onChange}
        onClose={() => setProposed(undefined)}
      />
    ),
  };
}
