// Session storage outlives a reload but not the tab, which suits a shared computer. Local storage
// is for what must not be lost with the tab. Where either is blocked or full, a widget works on.
type Place = 'sessionStorage' | 'localStorage';

export function recall(key: string, place: Place = 'sessionStorage'): unknown {
  try {
    return JSON.parse(globalThis[place].getItem(`jazb.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

/** `null` forgets the key. */
export function remember(key: string, value: unknown, place: Place = 'sessionStorage'): void {
  try {
    if (value === null) globalThis[place].removeItem(`jazb.${key}`);
    else globalThis[place].setItem(`jazb.${key}`, JSON.stringify(value));
  } catch {
    // Only the convenience is lost.
  }
}
