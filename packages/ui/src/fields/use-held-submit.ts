import { type RefObject, useEffect } from 'react';

/** Stops the form around an input, or around its wrapper, from submitting text that is no value. */
export function useHeldSubmit(
  ref: RefObject<HTMLElement | null>,
  isHeld: boolean,
  reveal?: (isRevealed: true) => void,
): void {
  useEffect(() => {
    const input = ref.current?.querySelector('input') ?? ref.current;
    const form = input?.closest('form');
    if (!form || !isHeld) return;
    function refuse(event: Event): void {
      event.preventDefault();
      event.stopPropagation();
      reveal?.(true);
      input?.focus();
    }
    form.addEventListener('submit', refuse);
    return () => form.removeEventListener('submit', refuse);
  }, [ref, isHeld, reveal]);
}
