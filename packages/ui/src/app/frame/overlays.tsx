import { type ReactElement, useEffect } from 'react';
import { Toaster, toast } from '../../feedback/toaster';
import { $failure } from '../api/call';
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
