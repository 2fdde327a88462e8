import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { useDirection } from '@jazb/ui';
import type { KeyboardEvent } from 'react';
import { type Moves, stepBeside } from '../resumes';
import { cardAround, focusCard } from './use-card-focus';

/** The card at the same height in the nearest column that has any. */
function cardAcross(card: Element, offset: number): Element | undefined {
  const lists = [...document.querySelectorAll('[data-cards]:not(:empty)')];
  const index = lists.findIndex((list) => list.contains(card));
  const cards = [...(lists[index + offset]?.children ?? [])];
  const { top, height } = card.getBoundingClientRect();
  const level = cards.find((other) => other.getBoundingClientRect().bottom > top + height / 2);
  return level ?? cards.at(-1);
}

/** Letters are read by their place on the keyboard, so they work on a Persian layout too. */
export function useCardKeys(
  resume: ResumeRow,
  moves: Moves,
  openMenu: () => void,
): (event: KeyboardEvent) => void {
  const forward = useDirection() === 'rtl' ? 'ArrowLeft' : 'ArrowRight';

  return (event) => {
    const { key, code, shiftKey, repeat, target } = event;
    // React carries the keys of the card's menu here too, though it is outside the card.
    const card = cardAround(target);
    if (!card || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;

    if (key === 'ArrowLeft' || key === 'ArrowRight') {
      const offset = key === forward ? 1 : -1;
      const step = stepBeside(resume, moves.steps, offset);
      if (!shiftKey) focusCard(cardAcross(card, offset));
      else if (step && !repeat) moves.move(resume, step);
    } else if (key === 'ArrowDown') focusCard(card.nextElementSibling);
    else if (key === 'ArrowUp') focusCard(card.previousElementSibling);
    else if (code === 'KeyR') moves.reject(resume);
    else if (code === 'KeyM') openMenu();
    else return;
    event.preventDefault();
  };
}
