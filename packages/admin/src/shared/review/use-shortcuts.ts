import { type RefObject, useEffect, useEffectEvent, useRef } from 'react';

const layers =
  ':is([role=dialog], [role=alertdialog], [role=menu], [role=listbox]):not([data-state=closed], [data-inline])';

function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLElement && target.matches('input, textarea, [contenteditable=true]');
}

/**
 * Letter shortcuts by key code, so that they work on a Persian layout. They hold while the element
 * given the returned ref is in the topmost layer, and nothing is being typed.
 */
export function useShortcuts<Element extends HTMLElement = HTMLDivElement>(
  actions: Record<string, (() => unknown) | false | undefined>,
): RefObject<Element | null> {
  const anchor = useRef<Element>(null);
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const layer = anchor.current?.closest<HTMLElement>(layers);
    const topmost = [...document.querySelectorAll(layers)].at(-1);
    if (!anchor.current || (layer ?? undefined) !== topmost) return;
    if (isTyping(event)) {
      if (event.key !== 'Escape') return;
      // It leaves the box for the shortcuts, where it would otherwise close the whole panel.
      event.preventDefault();
      (event.target as HTMLElement).blur();
      return layer?.focus();
    }
    const action =
      !(event.ctrlKey || event.metaKey || event.altKey || event.repeat) && actions[event.code];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown, { capture: true });
    return () => window.removeEventListener('keydown', onKeyDown, { capture: true });
  }, []);
  return anchor;
}
