import { type Checked, Problem } from '@jazb/core/validation';
import { useLingui } from '@lingui/react';
import { type FocusEvent, type RefObject, useEffect, useRef, useState } from 'react';
import { useHeldSubmit } from '../fields/use-held-submit';

interface TypedValueOptions<Draft> {
  value: string | null;
  onChange: (value: string | null) => void;
  onBlur?: () => void;
  write: (value: string | null) => Draft;
  read: (draft: Draft) => Checked<string | null>;
}

interface TypedValue<Draft> {
  draft: Draft;
  type: (draft: Draft) => void;
  /** Set once the user has left the input, or tried to submit, with text that is no value. */
  problem: string | undefined;
  container: { ref: RefObject<HTMLDivElement | null>; onBlur: (event: FocusEvent) => void };
}

/**
 * Keeps typed text and its value in step. Text that cannot be read stays on screen, its value is
 * null, and the form around it will not submit: so no date is ever saved that the user did not see.
 */
export function useTypedValue<Draft>({
  value,
  onChange,
  onBlur,
  write,
  read,
}: TypedValueOptions<Draft>): TypedValue<Draft> {
  const { i18n } = useLingui();
  const ref = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState<{ draft: Draft; value: string | null }>();
  const [isRevealed, setIsRevealed] = useState(false);
  const [seen, setSeen] = useState(value);
  if (value !== seen) {
    setSeen(value);
    if (value !== typed?.value) setTyped(undefined);
  }
  const reading = typed && read(typed.draft);
  const problem = reading instanceof Problem ? reading : undefined;
  const isUnreadable = problem !== undefined;

  useHeldSubmit(ref, isUnreadable, setIsRevealed);

  // Refused text becomes a value by itself when a bound moves, as the other end of a range does.
  const newlyReadable = typed && !isUnreadable && reading !== typed.value ? typed.draft : undefined;
  useEffect(() => {
    if (newlyReadable !== undefined) type(newlyReadable);
  });

  function type(draft: Draft): void {
    const result = read(draft);
    const next = result instanceof Problem ? null : result;
    setTyped({ draft, value: next });
    if (!(result instanceof Problem)) setIsRevealed(false);
    if (next !== value) onChange(next);
  }

  function leave({ currentTarget, relatedTarget }: FocusEvent): void {
    if (currentTarget.contains(relatedTarget)) return;
    setIsRevealed(isUnreadable);
    if (!isUnreadable) setTyped(undefined);
    onBlur?.();
  }

  return {
    draft: typed ? typed.draft : write(value),
    type,
    problem: isRevealed ? problem?.describe(i18n) : undefined,
    container: { ref, onBlur: leave },
  };
}
