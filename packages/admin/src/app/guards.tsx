import { NoAccess } from '@jazb/ui';
import type { ReactElement } from 'react';
import { Suspense } from 'react';
import { Navigate, Outlet, useMatches } from 'react-router';
import { LimitNotice } from '../features/plan-limits';
import { expiredPlanPath, type PageAccess, PageNotice, useProfile } from '../shared';

export function RequirePageAccess(): ReactElement {
  const { canSee, remainingDaysOfActivePlan } = useProfile();
  const { right, whenExpired, planLimits }: PageAccess = useMatches().at(-1)?.handle ?? {};
  if (remainingDaysOfActivePlan === 0 && !whenExpired) {
    return <Navigate to={expiredPlanPath} replace />;
  }
  if (right && !canSee.includes(right)) return <NoAccess titleAs="h1" />;
  const notice = planLimits && remainingDaysOfActivePlan !== null && (
    <Suspense>
      <LimitNotice limits={planLimits} />
    </Suspense>
  );
  return (
    <PageNotice value={notice}>
      <Outlet />
    </PageNotice>
  );
}
