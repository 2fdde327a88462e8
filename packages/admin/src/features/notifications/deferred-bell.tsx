import { type ReactNode, Suspense } from 'react';
import { lazyPart } from '../../shared';
import type { BellProps } from './bell';

const Bell = lazyPart<BellProps>(async () => (await import('./bell')).Bell);

/** The shell's bell. It loads after the first screen. */
export function DeferredBell(props: BellProps): ReactNode {
  return (
    <Suspense>
      <Bell {...props} />
    </Suspense>
  );
}
