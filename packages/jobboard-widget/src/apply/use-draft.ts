import { recall } from '@jazb/ui/embed';
import { useState } from 'preact/hooks';
import { type Draft, useBoard } from '../board/board-context';

export interface DraftHandle {
  draft: Draft;
  change: (part: keyof Draft, key: string, value: unknown) => void;
  discard: () => void;
}

/** A job's answers so far. What was typed survives a reload; files survive all but that. */
export function useDraft(jobId: number): DraftHandle {
  const { drafts, host, remember } = useBoard();
  const storageKey = `draft.${host}.${jobId}`;
  const current = (): Draft =>
    drafts.get(jobId) ?? { typed: Object(recall(storageKey)), files: {} };
  const [draft, setDraft] = useState(current);

  return {
    draft,
    change: (part, key, value) => {
      const before = current();
      const next = { ...before, [part]: { ...before[part], [key]: value } };
      drafts.set(jobId, next);
      setDraft(next);
      // Every script on the host's site can read its storage.
      remember(storageKey, { ...next.typed, nationalIdCode: undefined });
    },
    discard: () => {
      drafts.delete(jobId);
      remember(storageKey, null);
    },
  };
}
