import { onlyApproversMayMove } from '@jazb/core/access';
import type { PipelineStep } from '@jazb/core/contract/pipeline';
import { useLingui } from '@lingui/react/macro';
import { useListFormat } from '../../../shared';

/** Words why the member cannot move a step's resumes. Null when they can. */
export function useMoveRefusal(): (step: PipelineStep | undefined) => string | null {
  const { t, i18n } = useLingui();
  const listOf = useListFormat();
  return (step) => {
    if (step?.canMove) return null;
    if (!step?.approverNames.length) return t`You have no access to move this job's resumes`;
    return `${i18n._(onlyApproversMayMove)}: ${listOf(step.approverNames)}`;
  };
}
