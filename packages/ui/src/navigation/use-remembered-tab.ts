import { useState } from 'react';
import { rememberedTabKey } from '../constants';

// Storage throws where a browser blocks it, and the tabs must still work there.
function read(): number {
  try {
    return Number(localStorage.getItem(rememberedTabKey));
  } catch {
    return 0;
  }
}

function write(index: number): void {
  try {
    localStorage.setItem(rememberedTabKey, String(index));
  } catch {}
}

export function useRememberedTab(): [index: number, remember: (index: number) => void] {
  const [index, setIndex] = useState(read);
  function remember(next: number): void {
    setIndex(next);
    write(next);
  }
  return [index, remember];
}
