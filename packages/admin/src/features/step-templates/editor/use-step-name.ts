import { useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { StepDraft } from './step-draft';

/** A step that has no name yet goes by its number. */
export function useStepName(): (step: StepDraft, index: number) => string {
  const { t } = useLingui();
  const format = useNumberFormat();
  return ({ name }, index) => {
    const number = format.number(index + 1);
    return name.trim() || t`Step ${number}`;
  };
}
