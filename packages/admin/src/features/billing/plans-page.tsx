import { Callout, Card, EmptyState, NoAccess, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Infinity as Unlimited } from 'lucide-react';
import type { ReactElement } from 'react';
import { Page, useCan, useProfile } from '../../shared';
import { LowWalletWarning, WalletBalance } from '../messages';
import { CurrentPlan } from './current-plan';

export function PlansPage(): ReactElement {
  const { t } = useLingui();
  const { plan, remainingDaysOfActivePlan } = useProfile();
  const canViewBilling = useCan('billing.view');
  const hasEnded = remainingDaysOfActivePlan === 0;
  if (!canViewBilling && !hasEnded) return <NoAccess titleAs="h1" />;

  return (
    <Page layout="narrow" title={t`Subscription`}>
      {hasEnded && (
        <Callout tone="danger" title={t`The subscription has ended`}>
          {canViewBilling
            ? t`Your jobs and resumes are kept. To carry on, ask whoever runs this installation to renew it.`
            : t`Your jobs and resumes are kept. To carry on, ask a senior user of your company to renew it.`}
        </Callout>
      )}
      {canViewBilling && plan && (
        <CurrentPlan plan={plan} remainingDays={remainingDaysOfActivePlan ?? 0} />
      )}
      {canViewBilling && !hasEnded && (
        <>
          <LowWalletWarning />
          <Text size="sm" tone="muted">
            <WalletBalance />
          </Text>
        </>
      )}
      {remainingDaysOfActivePlan === null && (
        <Card>
          <EmptyState
            icon={<Unlimited />}
            title={t`No subscription is needed`}
            description={t`This installation has no end date and no limits.`}
          />
        </Card>
      )}
    </Page>
  );
}
