import { moveResume } from '@jazb/core/contract/pipeline';
import type { Resume } from '@jazb/core/contract/resumes';
import type { StepKind } from '@jazb/core/domain';
import { toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { call, ignoreApiError } from '../index';
import { revalidateResumes } from './revalidate-resumes';

/**
 * A toast's button that takes a resume on to its job's first step of this kind. There is none once
 * it has got that far, or for a member who may not move it.
 */
export function useStepSuggestion(
  { id, stepId, steps }: Resume,
  kind: StepKind,
): { label: string; onClick: () => void } | undefined {
  const { t } = useLingui();
  const place = steps.findIndex((each) => each.id === stepId);
  const target = steps.find((each) => each.kind === kind);
  if (!target || !steps[place]?.canMove || steps.indexOf(target) <= place) return undefined;
  const { id: newStepId, name: step } = target;

  async function move(): Promise<void> {
    toast.success((await call(moveResume, { id, fromStepId: stepId, newStepId })).message);
    await revalidateResumes();
  }

  return { label: t`Move to “${step}”`, onClick: () => move().catch(ignoreApiError) };
}
