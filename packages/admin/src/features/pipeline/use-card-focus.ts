import { type FocusEvent, useEffect, useRef } from 'react';

export function cardAround(target: EventTarget): HTMLElement | null {
  return target instanceof Element ? target.closest('[data-resume]') : null;
}

export function focusCard(card: Element | null | undefined): void {
  const link = card?.querySelector('a');
  link?.focus({ preventScroll: true });
  // Someone who works by mouse or touch stays where they are looking.
  if (link?.matches(':focus-visible'))
    card?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/**
 * A card that changes column is a new element, and the focus would fall to the page. This gives it
 * back to the card or, if that has left the view, to its neighbour. Returns an `onFocus` handler.
 */
export function useCardFocus(): (event: FocusEvent) => void {
  const last = useRef<{ card: HTMLElement; neighbour: Element | null }>(null);

  useEffect(() => {
    if (!last.current || last.current.card.isConnected) return;
    const { activeElement, body } = document;
    // A dialog gives the focus back only when it closes.
    if (activeElement?.closest('[role="dialog"]')) return;
    const { card, neighbour } = last.current;
    last.current = null;
    if (activeElement !== body) return;
    focusCard(document.querySelector(`[data-resume="${card.dataset.resume}"]`) ?? neighbour);
  });

  return ({ target }) => {
    const card = cardAround(target);
    if (!card) return;
    last.current = { card, neighbour: card.nextElementSibling ?? card.previousElementSibling };
  };
}
