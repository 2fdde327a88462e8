import type { Profile } from '@jazb/core/contract/profile';
import { Badge, Card, CardHeader, Skeleton, useFormat } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, Suspense } from 'react';
import { PlanUsage } from '../../plan-limits';

interface CurrentPlanProps {
  plan: NonNullable<Profile['plan']>;
  remainingDays: number;
}

export function CurrentPlan({ plan, remainingDays }: CurrentPlanProps): ReactElement {
  const { t } = useLingui();
  const { name } = plan;
  const endDate = useFormat().date(plan.endsOn);
  return (
    <Card as="section" padding="lg">
      <CardHeader
        title={t`Your plan: ${name}`}
        description={remainingDays > 0 ? t`Valid until ${endDate}` : t`Ended on ${endDate}`}
        actions={
          remainingDays > 0 && (
            <Badge dot tone={remainingDays > 7 ? 'success' : 'warning'}>
              {t`${plural(remainingDays, { one: '# day', other: '# days' })} of subscription left`}
            </Badge>
          )
        }
      />
      <Suspense fallback={<Skeleton height={64} />}>
        <PlanUsage />
      </Suspense>
    </Card>
  );
}
