import { Card, EmptyState } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Infinity as Unlimited } from 'lucide-react';
import type { ReactElement } from 'react';

export function NoBilling(): ReactElement {
  const { t } = useLingui();
  return (
    <Card>
      <EmptyState
        icon={<Unlimited />}
        title={t`No subscription is needed`}
        description={t`This installation has no end date and no limits.`}
      />
    </Card>
  );
}
