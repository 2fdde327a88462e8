import { useSyncExternalStore } from 'react';
import { breakpoints, resizeThrottleMs } from '../constants';

function subscribeToResize(notify: () => void): () => void {
  let timer: number | undefined;
  function throttled(): void {
    timer ??= window.setTimeout(() => {
      timer = undefined;
      notify();
    }, resizeThrottleMs);
  }
  window.addEventListener('resize', throttled);
  return () => {
    window.clearTimeout(timer);
    window.removeEventListener('resize', throttled);
  };
}

/** Whether the window is at least this wide. Prefer a media query where only styles differ. */
export function useBreakpoint(name: keyof typeof breakpoints): boolean {
  return useSyncExternalStore(subscribeToResize, () => window.innerWidth >= breakpoints[name]);
}
