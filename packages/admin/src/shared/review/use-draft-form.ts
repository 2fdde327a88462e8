import { type OperationForm, type OperationFormOptions, useOperationForm } from '@jazb/ui/app';
import { useEffect, useEffectEvent } from 'react';
import type { FieldValues } from 'react-hook-form';

export function hasDraft(name: string): boolean {
  return sessionStorage.getItem(`jazb.draft.${name}`) !== null;
}

export interface DraftForm<Values extends FieldValues> extends OperationForm<Values> {
  discard: () => void;
}

/**
 * A form that keeps what was typed until it is saved, so that a reviewer can look at another tab
 * or resume, or reload, and come back to it.
 */
export function useDraftForm<Values extends FieldValues>(
  name: string,
  options: OperationFormOptions<Values>,
): DraftForm<Values> {
  const key = `jazb.draft.${name}`;
  const form = useOperationForm({
    ...options,
    defaultValues: { ...options.defaultValues, ...JSON.parse(sessionStorage.getItem(key) ?? '{}') },
    async onSubmit(values, send) {
      await options.onSubmit(values, send);
      discard();
    },
  });

  function discard(): void {
    form.reset(options.defaultValues);
    sessionStorage.removeItem(key);
  }

  const keepDrafts = useEffectEvent(() =>
    form.watch(
      (values, { name: field }) => field && sessionStorage.setItem(key, JSON.stringify(values)),
    ),
  );
  useEffect(() => keepDrafts().unsubscribe, [key]);
  return { ...form, discard };
}
