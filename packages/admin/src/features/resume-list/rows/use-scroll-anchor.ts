import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import type { VirtualItem, Virtualizer } from '@tanstack/react-virtual';
import { useLayoutEffect, useRef } from 'react';

/** Keeps what is being read in its place when a colleague's change adds or removes rows above it. */
export function useScrollAnchor(
  virtualizer: Virtualizer<HTMLDivElement, HTMLElement>,
  rows: ResumeRow[],
): void {
  const last = useRef<{ rows: ResumeRow[]; items: VirtualItem[] }>(null);

  useLayoutEffect(() => {
    const before = last.current;
    last.current = { rows, items: virtualizer.getVirtualItems() };
    const { scrollElement, scrollOffset } = virtualizer;
    // At the very top, a new arrival should be seen.
    if (!before || before.rows === rows || !scrollElement || !scrollOffset) return;

    for (const item of before.items.filter(({ end }) => end > scrollOffset)) {
      const was = before.rows[item.index];
      const index = rows.findIndex(({ id, movedAt }) => id === was?.id && movedAt === was.movedAt);
      const now = virtualizer.measurementsCache[index];
      if (!now) continue;
      if (now.start !== item.start) scrollElement.scrollTop = scrollOffset + now.start - item.start;
      return;
    }
  });
}
