import { Toaster, toast } from '@jazb/ui';
import { type ReactElement, useEffect } from 'react';
import { $failure } from '../shared';
import { LeaveGuard } from './leave-guard';

export function Overlays(): ReactElement {
  useEffect(
    () => $failure.subscribe((error) => error && toast.error(error.message, { id: error.message })),
    [],
  );
  return (
    <>
      <Toaster />
      <LeaveGuard />
    </>
  );
}
