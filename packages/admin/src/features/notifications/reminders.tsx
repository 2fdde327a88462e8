import { type ReactNode, Suspense } from 'react';
import { lazyPart, useProfile } from '../../shared';
import type { BellProps } from './bell';

const Bell = lazyPart<BellProps>(async () => (await import('./bell')).Bell);

/** The shell's bell. It loads after the first screen, and not at all once the plan has run out. */
export function Reminders(props: BellProps): ReactNode {
  if (useProfile().remainingDaysOfActivePlan === 0) return null;
  return (
    <Suspense>
      <Bell {...props} />
    </Suspense>
  );
}
