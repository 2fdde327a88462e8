import { recall, remember } from '@jazb/ui/embed';
import type { SittingKey, TestAnswer } from '../api';

export interface Shelved {
  /** Answers that the server has not confirmed, by item index. */
  unsent: Record<number, TestAnswer>;
  /** The item on screen. */
  position?: number;
}

/** What this device keeps of a sitting, in case the tab is lost. */
export interface Shelf {
  read: () => Shelved;
  write: (change: Partial<Shelved>) => void;
  clear: () => void;
}

export function createShelf(kept: Shelved | null, keep?: (shelved: Shelved | null) => void): Shelf {
  let shelved = kept;
  const read = (): Shelved => ({ unsent: {}, ...shelved });
  const replace = (next: Shelved | null): void => {
    shelved = next;
    keep?.(next);
  };
  return { read, write: (change) => replace({ ...read(), ...change }), clear: () => replace(null) };
}

/** Named by the resume, because a reminder or a new code opens the same sitting with a new link. */
export function shelfOf(host: string, { linkId, testId, resumeId }: SittingKey): Shelf {
  const key = `test.${host}.answers.${testId}.${resumeId ?? linkId}`;
  const kept = recall(key, 'localStorage') as Shelved | null;
  return createShelf(kept, (shelved) => remember(key, shelved, 'localStorage'));
}
