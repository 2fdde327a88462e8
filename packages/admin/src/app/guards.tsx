import { NoAccess } from '@jazb/ui';
import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { Navigate, Outlet, useLocation, useMatches } from 'react-router';
import { type PageAccess, returnPathOf, session, useProfile, withReturnPath } from '../shared';

export const expiredPlanPath = '/financial/plans?endPlan=true';

export function RequireSession(): ReactElement {
  const location = useLocation();
  const isAuthenticated = useStore(session.$isAuthenticated);
  return isAuthenticated ? (
    <Outlet />
  ) : (
    <Navigate to={withReturnPath('/login', location)} replace />
  );
}

/** Also what moves a user on once they have logged in, in this tab or another. */
export function RequireLogout(): ReactElement {
  const location = useLocation();
  const isAuthenticated = useStore(session.$isAuthenticated);
  return isAuthenticated ? <Navigate to={returnPathOf(location)} replace /> : <Outlet />;
}

export function RequirePageAccess(): ReactElement {
  const { canSee, remainingDaysOfActivePlan } = useProfile();
  const { right, whenExpired }: PageAccess = useMatches().at(-1)?.handle ?? {};
  if (remainingDaysOfActivePlan === 0 && !whenExpired) {
    return <Navigate to={expiredPlanPath} replace />;
  }
  return right && !canSee.includes(right) ? <NoAccess titleAs="h1" /> : <Outlet />;
}
