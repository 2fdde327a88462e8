import { useSyncExternalStore } from 'react';

function subscribeToScroll(notify: () => void): () => void {
  window.addEventListener('scroll', notify, { passive: true });
  return () => window.removeEventListener('scroll', notify);
}

export function useScrolledPast(pixels: number): boolean {
  return useSyncExternalStore(subscribeToScroll, () => window.scrollY > pixels);
}
