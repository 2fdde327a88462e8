import { useEffect } from 'react';

const intervalMs = 2000;

/** Asks again every few moments while background work is under way, and the tab is in view. */
export function useRecheck(mutate: () => unknown, isUnderWay: boolean | undefined): void {
  useEffect(() => {
    if (!isUnderWay) return;
    const timer = setInterval(() => document.hidden || mutate(), intervalMs);
    return () => clearInterval(timer);
  }, [mutate, isUnderWay]);
}
