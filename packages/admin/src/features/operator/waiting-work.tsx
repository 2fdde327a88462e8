import type { OutputOf } from '@jazb/core/contract/operation';
import { countWaitingWork } from '@jazb/core/contract/operator-installation';
import { Badge, type Tone, useNumberFormat } from '@jazb/ui';
import type { ReactNode } from 'react';
import { useOperation } from '../../shared';

type WaitingWork = OutputOf<typeof countWaitingWork>;

export function useWaitingWork(): WaitingWork | undefined {
  return useOperation(countWaitingWork, {}, { refreshInterval: 30_000 }).data;
}

export function WaitingBadge({
  kinds,
  tone = 'warning',
}: {
  kinds: (keyof WaitingWork)[];
  tone?: Tone;
}): ReactNode {
  const format = useNumberFormat();
  const waiting = useWaitingWork();
  const total = kinds.reduce((sum, kind) => sum + (waiting?.[kind] ?? 0), 0);
  return total > 0 && <Badge tone={tone}>{format.number(total)}</Badge>;
}
