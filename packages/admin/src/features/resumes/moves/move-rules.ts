import type { PipelineStep } from '@jazb/core/contract/pipeline';
import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { archiveStepId } from '@jazb/core/domain';

export function isArchived({ stepId }: ResumeRow): boolean {
  return stepId === archiveStepId;
}

/** The step whose approvers decide on a resume. In the archive, it is the one it left. */
export function decidingStep(resume: ResumeRow, steps: PipelineStep[]): PipelineStep | undefined {
  return steps.find(({ id }) => id === resume.lastStep.id);
}

export function stepBeside(
  resume: ResumeRow,
  steps: PipelineStep[],
  offset: 1 | -1,
): PipelineStep | undefined {
  const index = steps.findIndex(({ id }) => id === resume.stepId);
  return index < 0 ? undefined : steps[index + offset];
}
