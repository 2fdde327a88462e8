import { NoAccess } from '@jazb/ui';
import type { ReactElement } from 'react';
import { Navigate, Outlet, useMatches } from 'react-router';
import { expiredPlanPath, type PageAccess, useProfile } from '../shared';

export function RequirePageAccess(): ReactElement {
  const { canSee, remainingDaysOfActivePlan } = useProfile();
  const { right, whenExpired }: PageAccess = useMatches().at(-1)?.handle ?? {};
  if (remainingDaysOfActivePlan === 0 && !whenExpired) {
    return <Navigate to={expiredPlanPath} replace />;
  }
  return right && !canSee.includes(right) ? <NoAccess titleAs="h1" /> : <Outlet />;
}
