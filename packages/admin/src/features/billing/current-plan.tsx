import type { Profile } from '@jazb/core/contract/profile';
import { Badge, Card, CardHeader, DescriptionList, useFormat } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useProfile } from '../../shared';

interface CurrentPlanProps {
  plan: NonNullable<Profile['plan']>;
  remainingDays: number;
}

export function CurrentPlan({ plan, remainingDays }: CurrentPlanProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const limits = useProfile();
  const endDate = format.date(plan.endsOn);
  const limit = (count: number | null): string =>
    count === null ? t`No limit` : format.number(count);

  return (
    <Card padding="lg">
      <CardHeader
        title={plan.name}
        description={remainingDays > 0 ? t`Valid until ${endDate}` : t`Ended on ${endDate}`}
        actions={
          remainingDays > 0 && (
            <Badge dot tone="success">
              {t`${plural(remainingDays, { one: '# day', other: '# days' })} of subscription left`}
            </Badge>
          )
        }
      />
      <DescriptionList
        columns={4}
        items={[
          { label: t`Active jobs at a time`, value: limit(limits.activeJobCount) },
          { label: t`Members`, value: limit(limits.userCount) },
          { label: t`Roles`, value: limit(limits.roleCount) },
          { label: t`Hiring steps`, value: limit(limits.stepCount) },
        ]}
      />
    </Card>
  );
}
