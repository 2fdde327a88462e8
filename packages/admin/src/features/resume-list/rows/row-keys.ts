import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import type { KeyboardEvent } from 'react';
import { isArchived, type Moves } from '../../resumes';
import type { Bulk } from '../bulk/use-bulk';
import { cardAround, cardBeside, focusCard } from './use-card-focus';

/** The card that a key was pressed in, unless the key is another's to handle. */
export function cardOfKey(event: KeyboardEvent): HTMLElement | null {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return null;
  // React carries the keys of a card's menu here too, though it is outside the card.
  return cardAround(event.target);
}

/** Letters are read by their place on the keyboard, so they work on a Persian layout too. */
export function rowKeys(
  rows: ResumeRow[],
  bulk: Bulk,
  moves: Moves | undefined,
): (event: KeyboardEvent) => void {
  return (event) => {
    const { key, code, shiftKey } = event;
    const card = cardOfKey(event);
    const resume = rows[Number(card?.dataset.index)];
    if (!card || !resume) return;

    if (key === 'ArrowDown' || code === 'KeyJ') focusCard(cardBeside(card, 1));
    else if (key === 'ArrowUp' || code === 'KeyK') focusCard(cardBeside(card, -1));
    else if (key === 'Escape' && bulk.target) bulk.clear();
    else if (code === 'KeyX') bulk.toggle(resume, shiftKey ? rows : undefined);
    else if (code === 'KeyT') bulk.askFor('tag', resume);
    else if (code === 'KeyM') bulk.askFor('move', resume);
    else if (code === 'KeyR' && isArchived(resume) && !bulk.has(resume)) return;
    // On its own, a rejection shows at once and can be undone.
    else if (code === 'KeyR' && moves && !bulk.has(resume)) moves.reject(resume);
    else if (code === 'KeyR') bulk.askFor('reject', resume);
    else return;
    event.preventDefault();
  };
}
