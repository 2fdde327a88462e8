import type { IsoDate } from '@jazb/core';
import { Callout } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { useClosure } from '../../holidays';

export function ClosedDayWarning({ day }: { day: IsoDate }): ReactNode {
  const { t } = useLingui();
  const { isClosed, occasion } = useClosure()(day);
  return (
    isClosed && (
      <Callout tone="warning">
        {occasion ? t`That day is a holiday: ${occasion}` : t`That day is a Friday`}
      </Callout>
    )
  );
}
