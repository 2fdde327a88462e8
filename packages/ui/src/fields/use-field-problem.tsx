import { type ReactNode, use, useEffect } from 'react';
import { FieldError } from './field';
import { FieldContext } from './field-context';

/** Hands an input's own complaint to its `Field`; with no field, returns it for the input to show. */
export function useFieldProblem(problem: string | undefined): ReactNode {
  const report = use(FieldContext)?.reportProblem;
  useEffect(() => {
    report?.(problem);
    return () => report?.(undefined);
  }, [report, problem]);
  return problem && !report ? <FieldError>{problem}</FieldError> : null;
}
