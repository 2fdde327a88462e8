import type { FlowStep } from '@jazb/core/contract/request-flows';

export interface StepDraft extends FlowStep {
  /** Tells steps apart while they are renamed and reordered. */
  key: string;
}

const blankStep: FlowStep = {
  name: '',
  type: 'any',
  approverIds: [],
  channels: ['inApp', 'email'],
  patternId: null,
  messagePattern: null,
};

let draftCount = 0;

export function draftOf(step: FlowStep = blankStep): StepDraft {
  draftCount += 1;
  return { ...step, key: `flow-step-${draftCount}` };
}
