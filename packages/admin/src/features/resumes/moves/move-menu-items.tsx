import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { MenuItem, MenuLabel } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { StepIcon } from '../step-icon';
import { isArchived } from './move-rules';
import type { Moves } from './use-moves';

export interface MoveControlProps {
  resume: ResumeRow;
  moves: Moves;
}

/** A menu's entry for each step. */
export function MoveMenuItems({ resume, moves }: MoveControlProps): ReactElement {
  const { t } = useLingui();
  return (
    <>
      <MenuLabel>{isArchived(resume) ? t`Return to a step` : t`Move to a step`}</MenuLabel>
      {moves.steps.map((step) => (
        <MenuItem
          key={step.id}
          icon={<StepIcon kind={step.kind} />}
          disabled={step.id === resume.stepId}
          end={step.id === resume.stepId && t`Current step`}
          onSelect={() => moves.move(resume, step)}
        >
          {step.name}
        </MenuItem>
      ))}
    </>
  );
}
