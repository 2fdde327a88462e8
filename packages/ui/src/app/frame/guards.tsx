import type { Session } from '@jazb/core/session';
import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import { returnPathOf, withReturnPath } from '../routing/return-path';

export interface GuardProps {
  session: Session;
  /** Where the others are sent. */
  otherwise: string;
}

export function RequireSession({ session, otherwise }: GuardProps): ReactElement {
  const location = useLocation();
  const isAuthenticated = useStore(session.$isAuthenticated);
  return isAuthenticated ? (
    <Outlet />
  ) : (
    <Navigate to={withReturnPath(otherwise, location)} replace />
  );
}

/** Also what moves a user on once they have logged in, in this tab or another. */
export function RequireLogout({ session, otherwise }: GuardProps): ReactElement {
  const location = useLocation();
  const isAuthenticated = useStore(session.$isAuthenticated);
  return isAuthenticated ? <Navigate to={returnPathOf(location, otherwise)} replace /> : <Outlet />;
}
