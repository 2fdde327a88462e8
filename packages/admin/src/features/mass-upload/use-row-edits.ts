import { ApiError } from '@jazb/core/client';
import { getUploadBatch, updateUploadRow } from '@jazb/core/contract/mass-upload';
import { useRef, useState } from 'react';
import { call, revalidate, useUnsavedChanges } from '../../shared';
import type { Person } from './person-fields';

export interface RowEdits {
  /** What has been typed in each row during this visit. */
  typed: Record<number, Person>;
  change: (rowId: number, person: Person) => void;
  /** Saves now, and resolves to whether everything is saved. */
  save: () => Promise<boolean>;
  failure: string | undefined;
}

const pauseMs = 400;

/** Saves rows as they are typed, one request at a time, so that the last edit wins. */
export function useRowEdits(): RowEdits {
  const [typed, setTyped] = useState<RowEdits['typed']>({});
  const [isDirty, setIsDirty] = useState(false);
  const [failure, setFailure] = useState<string>();
  const unsaved = useRef(new Map<number, Person>()).current;
  const saving = useRef(Promise.resolve(true));
  const timer = useRef<number>(undefined);
  useUnsavedChanges({ isDirty });

  async function saveAll(): Promise<boolean> {
    if (unsaved.size === 0) return true;
    for (const [id, person] of [...unsaved]) {
      try {
        await call(updateUploadRow, { id, ...person }, { quiet: true });
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        // A row that has been removed has nothing left to save.
        if (error.code !== 404) {
          setFailure(error.message);
          return false;
        }
      }
      if (unsaved.get(id) === person) unsaved.delete(id);
    }
    setFailure(undefined);
    setIsDirty(unsaved.size > 0);
    await revalidate(getUploadBatch);
    return true;
  }

  function save(): Promise<boolean> {
    window.clearTimeout(timer.current);
    saving.current = saving.current.then(saveAll);
    return saving.current;
  }

  function change(rowId: number, person: Person): void {
    unsaved.set(rowId, person);
    setTyped((others) => ({ ...others, [rowId]: person }));
    setIsDirty(true);
    window.clearTimeout(timer.current);
    timer.current = window.setTimeout(save, pauseMs);
  }

  return { typed, change, save, failure };
}
