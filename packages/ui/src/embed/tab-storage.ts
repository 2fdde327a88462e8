// Session storage outlives a reload but not the tab, which suits a shared computer. Where it is
// blocked or full, a widget works on without it.

export function recall(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(`jazb.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

/** `null` forgets the key. */
export function remember(key: string, value: unknown): void {
  try {
    if (value === null) sessionStorage.removeItem(`jazb.${key}`);
    else sessionStorage.setItem(`jazb.${key}`, JSON.stringify(value));
  } catch {
    // Only the convenience is lost.
  }
}
