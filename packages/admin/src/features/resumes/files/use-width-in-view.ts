import { type RefObject, useEffect, useState } from 'react';

/** The element's width while it is on the screen or a screen away from it, and otherwise 0. */
export function useWidthInView(ref: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  const [isNear, setIsNear] = useState(false);

  useEffect(() => {
    const element = ref.current;
    if (!element) return;
    const size = new ResizeObserver(() => setWidth(element.clientWidth));
    // `rootMargin` reaches past the window, and `scrollMargin` past a scrolling pane.
    const margins = { rootMargin: '100%', scrollMargin: '100%' };
    const view = new IntersectionObserver(
      (entries) => setIsNear(Boolean(entries.at(-1)?.isIntersecting)),
      margins,
    );
    size.observe(element);
    view.observe(element);
    return () => {
      size.disconnect();
      view.disconnect();
    };
  }, [ref]);

  return isNear ? width : 0;
}
