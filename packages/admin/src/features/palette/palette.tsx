import { Box } from '@jazb/ui';
import { type ReactNode, Suspense } from 'react';
import { lazyPart, useProfile } from '../../shared';
import type { PaletteButtonProps } from './palette-button';

const PaletteButton = lazyPart<PaletteButtonProps>(
  async () => (await import('./palette-button')).PaletteButton,
);

/** It loads whole, just after the first screen, so that no letter typed after its key is lost. */
export function Palette(props: PaletteButtonProps): ReactNode {
  if (useProfile().remainingDaysOfActivePlan === 0) return null;
  return (
    <Suspense fallback={<Box css={{ flex: 'none', height: '$controlMd' }} />}>
      <PaletteButton {...props} />
    </Suspense>
  );
}
