import { atom } from 'nanostores';
import { type SyntheticEvent, useEffect, useRef } from 'react';

/** The resume last focused or pressed. Its list keeps drawing it, however far it is scrolled. */
export const $heldId = atom<number | null>(null);

export function cardAround(target: EventTarget): HTMLElement | null {
  return target instanceof Element ? target.closest('[data-resume]') : null;
}

export function cardOf(resumeId: number | string | undefined): HTMLElement | null {
  return document.querySelector(`[data-resume="${resumeId}"]`);
}

export function cardBeside(card: HTMLElement, offset: number): HTMLElement | null {
  const index = Number(card.dataset.index) + offset;
  return card.parentElement?.querySelector(`[data-index="${index}"]`) ?? null;
}

export function focusCard(card: Element | null | undefined): void {
  const link = card?.querySelector('a');
  link?.focus({ preventScroll: true });
  // Someone who works by mouse or touch stays where they are looking.
  if (link?.matches(':focus-visible'))
    card?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

type Handler = (event: SyntheticEvent) => void;

/**
 * A card that changes column is a new element, and the focus would fall to the page. This gives it
 * back to the card or, if that has left the view, to its neighbour. Spreads onto the cards' parent.
 */
export function useCardFocus(): { onFocus: Handler; onPointerDown: Handler } {
  const last = useRef<{ card: HTMLElement; neighbour: Element | null }>(null);

  useEffect(() => {
    if (!last.current || last.current.card.isConnected) return;
    const { activeElement, body } = document;
    // A dialog gives the focus back only when it closes.
    if (activeElement?.closest('[role$="dialog"]')) return;
    const { card, neighbour } = last.current;
    last.current = null;
    if (activeElement === body) focusCard(cardOf(card.dataset.resume) ?? neighbour);
  });

  const hold: Handler = ({ target }) => {
    const card = cardAround(target);
    if (!card) return;
    $heldId.set(Number(card.dataset.resume));
    last.current = { card, neighbour: cardBeside(card, 1) ?? cardBeside(card, -1) };
  };
  return { onFocus: hold, onPointerDown: hold };
}
