import type { StepOutline } from '@jazb/core/contract/step-templates';

export interface StepDraft extends StepOutline {
  /** Tells rows apart while they are renamed and reordered. */
  key: string;
  /** Set on a step that a job already has. */
  id?: number;
  approverIds: number[];
  /** With those that are coming from removed steps. */
  resumeCount: number;
  /** The removed steps whose resumes come here. */
  inheritsFrom: number[];
}

let draftCount = 0;

export function draftOf(step: StepOutline & Partial<StepDraft>): StepDraft {
  draftCount += 1;
  const key = step.id ? `stored-${step.id}` : `new-${draftCount}`;
  return { key, approverIds: [], resumeCount: 0, inheritsFrom: [], ...step };
}

/** A step that the template also names stays, with its resumes and approvers. */
export function fromTemplate(template: StepOutline[], current: StepDraft[]): StepDraft[] {
  return template.map(({ name, kind }) => {
    const kept = current.find((step) => step.name.trim() === name);
    return kept ? { ...kept, name, kind } : draftOf({ name, kind });
  });
}

/** Hands a removed step's resumes, and any that it was to receive, to the step with this key. */
export function handOver(steps: StepDraft[], removed: StepDraft, heirKey: string): StepDraft[] {
  const sources = removed.id ? [removed.id, ...removed.inheritsFrom] : removed.inheritsFrom;
  return steps.map((step) =>
    step.key === heirKey
      ? {
          ...step,
          resumeCount: step.resumeCount + removed.resumeCount,
          inheritsFrom: [...step.inheritsFrom, ...sources],
        }
      : step,
  );
}

export function transfersOf(steps: StepDraft[]): { fromStepId: number; toStepIndex: number }[] {
  return steps.flatMap(({ inheritsFrom }, toStepIndex) =>
    inheritsFrom.map((fromStepId) => ({ fromStepId, toStepIndex })),
  );
}
