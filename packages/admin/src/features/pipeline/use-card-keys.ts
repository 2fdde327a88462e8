import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { useDirection } from '@jazb/ui';
import type { KeyboardEvent } from 'react';
import { cardOfKey, focusCard } from '../resume-list';
import { type Moves, stepBeside } from '../resumes';

/** The card at the same height in the nearest column that has any. */
function cardAcross(card: Element, offset: number): Element | undefined {
  const lists = [...document.querySelectorAll('[data-cards]:not(:empty)')];
  const index = lists.findIndex((list) => list.contains(card));
  const cards = [...(lists[index + offset]?.children ?? [])];
  const { top, height } = card.getBoundingClientRect();
  const level = cards.find((other) => other.getBoundingClientRect().bottom > top + height / 2);
  return level ?? cards.at(-1);
}

/** The keys that only a board has. Without `openMenu`, M is left to act on the selection. */
export function useCardKeys(
  resume: ResumeRow,
  moves: Moves,
  openMenu: (() => void) | null,
): (event: KeyboardEvent) => void {
  const forward = useDirection() === 'rtl' ? 'ArrowLeft' : 'ArrowRight';

  return (event) => {
    const { key, code, shiftKey, repeat } = event;
    const card = cardOfKey(event);
    if (!card) return;

    if (key === 'ArrowLeft' || key === 'ArrowRight') {
      const offset = key === forward ? 1 : -1;
      const step = stepBeside(resume, moves.steps, offset);
      if (!shiftKey) focusCard(cardAcross(card, offset));
      else if (step && !repeat) moves.move(resume, step);
    } else if (code === 'KeyM' && openMenu) openMenu();
    else return;
    event.preventDefault();
  };
}
