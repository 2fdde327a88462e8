import { Button, Callout, NoAccess } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, Suspense } from 'react';
import { Link } from 'react-router';
import { Page, useCan, useProfile } from '../../../shared';
import { CompanyExport } from '../../plan-limits';
import { NoBilling } from '../no-billing';
import { CurrentPlan } from './current-plan';
import { PlanComparison } from './plan-comparison';

export function PlansPage(): ReactElement {
  const { t } = useLingui();
  const { plan, remainingDaysOfActivePlan: days } = useProfile();
  const [canView, canPay] = [useCan('billing.view'), useCan('billing.pay')];
  const hasEnded = days === 0;
  if (!canView && !hasEnded) return <NoAccess titleAs="h1" />;

  return (
    <Page title={t`Subscription`}>
      {hasEnded && (
        <Callout
          tone="danger"
          title={t`The subscription has ended`}
          action={
            <Button asChild size="sm">
              <Link to="/ticket">{t`Support`}</Link>
            </Button>
          }
        >
          {canPay
            ? t`Your jobs and resumes are kept, and applications still arrive. Choose a plan to carry on.`
            : t`Your jobs and resumes are kept. To carry on, ask a senior user of your company to renew it.`}
        </Callout>
      )}
      {canView && plan && <CurrentPlan plan={plan} remainingDays={days ?? 0} />}
      {canView && plan && <PlanComparison />}
      {!plan && <NoBilling />}
      <Suspense>
        <CompanyExport />
      </Suspense>
    </Page>
  );
}
