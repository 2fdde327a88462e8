/** @jsxImportSource preact */
import type { ApiError } from '@jazb/core/client';
import { alert, Button } from '@jazb/ui/embed';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { actions } from './screen';

export interface Attempt {
  isBusy: boolean;
  error?: ApiError;
  /** Does nothing while an earlier one is under way. */
  run: (work: () => Promise<unknown>) => Promise<void>;
}

export function useAttempt(): Attempt {
  const [state, setState] = useState<Omit<Attempt, 'run'>>({ isBusy: false });
  const run: Attempt['run'] = async (work) => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    const error = await work().then(
      () => undefined,
      (thrown: ApiError) => thrown,
    );
    setState({ isBusy: false, error });
  };
  return { ...state, run };
}

interface SubmitProps {
  attempt: Attempt;
  /** Without it, the button submits its form. */
  onClick?: () => void;
  children: ComponentChildren;
}

/** A screen's main button, under the reason why it last failed, unless a field gives that. */
export function Submit({ attempt: { isBusy, error }, onClick, children }: SubmitProps): VNode {
  return (
    <>
      {error && Object.keys(error.errors).length === 0 && (
        <p class={alert} role="alert">
          {error.message}
        </p>
      )}
      <div class={actions}>
        <Button
          type={onClick ? 'button' : 'submit'}
          look="solid"
          aria-disabled={isBusy}
          onClick={onClick}
        >
          {children}
        </Button>
      </div>
    </>
  );
}
