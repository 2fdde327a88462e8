import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { useStore } from '@nanostores/react';
import { defaultRangeExtractor, type Range, useVirtualizer } from '@tanstack/react-virtual';
import { type RefObject, useCallback, useEffect, useEffectEvent, useMemo, useRef } from 'react';
import { useIdParam } from '../../../shared';
import type { Paging } from '../paging/use-lists';
import { $heldId, cardOf, focusCard } from './use-card-focus';
import { useScrollAnchor } from './use-scroll-anchor';

export interface DrawnRow<Row> {
  resume: Row;
  index: number;
  /** The height of the rows that are not drawn between this and the one before. */
  gapBefore: number;
  /** Spreads onto the row's element. */
  props: {
    ref: (element: HTMLElement | null) => void;
    'data-index': number;
    'data-resume': number;
  };
}

interface VirtualRows<Row> {
  scroller: RefObject<HTMLDivElement | null>;
  drawn: DrawnRow<Row>[];
  gapAfter: number;
}

/** This many rows on each side of the view are kept fresh. */
const freshMargin = 20;

/** Draws only the rows near the view, and follows the side panel down the list. */
export function useVirtualRows<Row extends ResumeRow>(
  rows: Row[],
  paging: Paging,
  usualHeight: number,
): VirtualRows<Row> {
  const scroller = useRef<HTMLDivElement>(null);
  const heldId = useStore($heldId);
  const heldIndex = useMemo(() => rows.findIndex(({ id }) => id === heldId), [rows, heldId]);

  const virtualizer = useVirtualizer<HTMLDivElement, HTMLElement>({
    count: rows.length,
    overscan: 5,
    useFlushSync: false,
    getScrollElement: () => scroller.current,
    estimateSize: () => usualHeight,
    getItemKey: useCallback((index: number) => rows[index]?.id ?? -index, [rows]),
    rangeExtractor: useCallback(
      (range: Range) => {
        // Its neighbours too, for the arrow keys.
        const held = heldIndex < 0 ? [] : [heldIndex - 1, heldIndex, heldIndex + 1];
        return [...new Set([...defaultRangeExtractor(range), ...held])]
          .filter((index) => index >= 0 && index < range.count)
          .sort((a, b) => a - b);
      },
      [heldIndex],
    ),
  });
  const items = virtualizer.getVirtualItems();
  useScrollAnchor(virtualizer, rows);

  const { startIndex = 0, endIndex = 0 } = virtualizer.range ?? {};
  const reportView = useEffectEvent(() => {
    const near = rows.slice(Math.max(0, startIndex - freshMargin), endIndex + freshMargin);
    paging.onView(new Set(near.map(({ id }) => id)));
  });
  useEffect(() => reportView(), [rows, startIndex, endIndex]);

  const [openId] = useIdParam('resumeId');
  const lastOpenId = useRef<number>(null);
  const follow = useEffectEvent(() => {
    const closedId = openId ? null : lastOpenId.current;
    const index = rows.findIndex(({ id }) => id === openId);
    lastOpenId.current = index < 0 ? null : openId;
    if (index >= 0) {
      $heldId.set(openId);
      virtualizer.scrollToIndex(index);
    }
    // A closing panel sends the focus back to where the reading began, and this comes after it.
    if (closedId) setTimeout(() => focusCard(cardOf(closedId)));
  });
  useEffect(() => follow(), [openId]);

  return {
    scroller,
    drawn: items.flatMap(({ index, start }, place) => {
      const resume = rows[index];
      if (!resume) return [];
      const props = {
        ref: virtualizer.measureElement,
        'data-index': index,
        'data-resume': resume.id,
      };
      return { resume, index, gapBefore: start - (items[place - 1]?.end ?? 0), props };
    }),
    gapAfter: virtualizer.getTotalSize() - (items.at(-1)?.end ?? 0),
  };
}
