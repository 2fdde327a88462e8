import { type RefObject, useEffect, useRef, useState } from 'react';
import { focusFirstError, type OperationForm, useSearchParam } from '../../../shared';
import type { JobValues } from './job-values';

const stepIds = ['ad', 'form', 'steps', 'team'];

const stepOfField: Record<string, number> = {
  data: 0,
  militaryServiceStatusId: 0,
  formId: 1,
  fields: 1,
  customFields: 1,
  steps: 2,
  stepTransfers: 2,
  users: 3,
};

function stepsWith(errors: object): number[] {
  return Object.keys(errors)
    .flatMap((path) => stepOfField[path.replace(/\..*/, '')] ?? [])
    .sort();
}

export interface EditorStep {
  current: number;
  go: (step: number) => void;
  /** The steps that hold an error. */
  invalid: number[];
  /** For the element around the current step. */
  panel: RefObject<HTMLDivElement | null>;
}

/** The wizard's step, kept in the address. A failed save opens the first step with an error. */
export function useEditorStep(
  { formState: { errors, submitCount } }: OperationForm<JobValues>,
  refused: object | undefined,
): EditorStep {
  const [stepId, setStepId] = useSearchParam('step');
  // The address changes in a transition, which can lag behind the next press.
  const [current, setCurrent] = useState(Math.max(stepIds.indexOf(stepId ?? ''), 0));
  const panel = useRef<HTMLDivElement>(null);
  const answeredSubmits = useRef(0);
  const shownStep = useRef(current);
  const invalid = stepsWith({ ...refused, ...errors });

  function go(step: number): void {
    setCurrent(step);
    setStepId(step === 0 ? null : stepIds[step]);
  }

  useEffect(() => {
    if (shownStep.current === current) return;
    shownStep.current = current;
    window.scrollTo(0, 0);
    panel.current?.focus({ preventScroll: true });
  }, [current]);

  useEffect(() => {
    if (answeredSubmits.current === submitCount) return;
    const [first = current] = invalid;
    if (first !== current) return go(first);
    answeredSubmits.current = submitCount;
    focusFirstError(panel.current);
  }, [submitCount, current]);

  return { current, go, invalid, panel };
}
