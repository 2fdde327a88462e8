import { type RefObject, useEffect } from 'react';

const edgeWidth = 56;
const topPixelsPerMs = 0.8;

/**
 * Scrolls the track while a card is held near either side. dnd-kit's own auto-scroll takes
 * `scrollLeft <= 0` for the end, and so never scrolls a right-to-left track onward.
 */
export function useEdgeScroll(ref: RefObject<HTMLElement | null>, isDragging: boolean): void {
  useEffect(() => {
    const track = ref.current;
    if (!track || !isDragging) return;
    let pull = 0;
    let lastAt = performance.now();

    const follow = (event: MouseEvent | TouchEvent): void => {
      const x = ('touches' in event ? event.touches[0] : event)?.clientX;
      if (x === undefined) return;
      const { left, right } = track.getBoundingClientRect();
      const depth = (distance: number): number =>
        Math.min(1, Math.max(0, 1 - distance / edgeWidth));
      pull = depth(right - x) - depth(x - left);
    };

    const scroll = (now: number): void => {
      if (pull) track.scrollBy({ left: pull * topPixelsPerMs * (now - lastAt) });
      lastAt = now;
      frame = requestAnimationFrame(scroll);
    };

    let frame = requestAnimationFrame(scroll);
    const dropped = new AbortController();
    document.addEventListener('mousemove', follow, { signal: dropped.signal });
    document.addEventListener('touchmove', follow, { signal: dropped.signal });
    // Snapping would pull each small step back.
    track.style.scrollSnapType = 'none';
    return () => {
      cancelAnimationFrame(frame);
      dropped.abort();
      track.style.scrollSnapType = '';
    };
  }, [ref, isDragging]);
}
