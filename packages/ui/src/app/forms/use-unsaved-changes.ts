import { useLayoutEffect } from 'react';

export interface Edits {
  isDirty: boolean;
  /** A form may navigate as part of its own submit. */
  isSubmitting?: boolean;
}

/** The router allows one blocker, so the app keeps it and forms list themselves here. */
export const unsavedEdits = new Set<Edits>();

function askFirst(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

/**
 * Asks before leaving the page would lose what was typed. Pass `form.formState`. A form that stays
 * on screen after saving calls `form.reset(values)`.
 */
export function useUnsavedChanges({ isDirty, isSubmitting }: Edits): void {
  useLayoutEffect(() => {
    if (!isDirty) return;
    const edits = { isDirty, isSubmitting };
    unsavedEdits.add(edits);
    window.addEventListener('beforeunload', askFirst);
    return () => {
      unsavedEdits.delete(edits);
      if (unsavedEdits.size === 0) window.removeEventListener('beforeunload', askFirst);
    };
  }, [isDirty, isSubmitting]);
}
