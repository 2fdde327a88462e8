import { softTones, styled } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useProfile } from '../../shared';

const fewDays = 7;

const Reminder = styled(Link, {
  display: 'flex',
  alignItems: 'center',
  gap: '$2',
  padding: '$2 $3',
  borderRadius: '$md',
  fontSize: '$sm',
  fontWeight: '$medium',
  variants: { tone: softTones },
});

export function PlanReminder(): ReactNode {
  const { t } = useLingui();
  const { remainingDaysOfActivePlan: days, canSee } = useProfile();
  if (days === null || days > fewDays || !canSee.includes('billing.view')) return null;
  return (
    <Reminder to="/financial/plans" tone={days === 0 ? 'danger' : 'warning'}>
      <Hourglass />
      {days === 0
        ? t`The subscription has ended`
        : t`${plural(days, { one: '# day', other: '# days' })} of subscription left`}
    </Reminder>
  );
}
