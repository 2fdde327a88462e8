import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useRef } from 'react';
import { type BlockerFunction, useBlocker } from 'react-router';
import { ConfirmDialog } from '../../overlays/confirm-dialog';
import { unsavedEdits } from '../forms/use-unsaved-changes';

const wouldLoseEdits: BlockerFunction = ({ currentLocation, nextLocation }) =>
  currentLocation.pathname !== nextLocation.pathname &&
  [...unsavedEdits].some(({ isSubmitting }) => !isSubmitting || nextLocation.state?.isDetour);

export function LeaveGuard(): ReactElement {
  const { t } = useLingui();
  const blocker = useBlocker(wouldLoseEdits);
  const isLeaving = useRef(false);

  function answer(): void {
    if (isLeaving.current) blocker.proceed?.();
    else blocker.reset?.();
    isLeaving.current = false;
  }

  return (
    <ConfirmDialog
      danger
      open={blocker.state === 'blocked'}
      title={t`Leave without saving?`}
      description={t`The changes you have made on this page will be lost.`}
      confirmLabel={t`Leave the page`}
      cancelLabel={t`Stay`}
      onConfirm={() => {
        isLeaving.current = true;
      }}
      onClose={answer}
    />
  );
}
