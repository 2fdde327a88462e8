import { type RefObject, useEffect, useRef } from 'react';

/** Brings the first wrong input inside an element into view. */
export function focusFirstError(within: HTMLElement | null): void {
  const input = within?.querySelector<HTMLElement>('[aria-invalid=true]');
  input?.focus({ preventScroll: true });
  input?.scrollIntoView({ block: 'center' });
}

/** For a form with an editor of a whole list, whose inputs react-hook-form does not know. */
export function useErrorFocus(submitCount: number): RefObject<HTMLDivElement | null> {
  const area = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (submitCount > 0) focusFirstError(area.current);
  }, [submitCount]);
  return area;
}
