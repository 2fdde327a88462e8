import { getMenu, getProfile } from '@jazb/core/contract/profile';
import { ErrorState, PageLoader } from '@jazb/ui';
import { type ReactElement, useEffect, useMemo } from 'react';
import { $detour, EmployerContext, revalidate, session, useOperation } from '../shared';
import { Shell } from './shell/shell';

/** Fetches who is calling, and what they may open, before any of their pages shows. */
export function EmployerArea(): ReactElement {
  const { data: profile, error: profileError } = useOperation(getProfile, {});
  const { data: menu, error: menuError } = useOperation(getMenu, {});
  const employer = useMemo(() => profile && menu && { profile, menu: menu.data }, [profile, menu]);

  useEffect(() => {
    if (!profile) return;
    session.remember('companyId', String(profile.user.companyId));
    session.remember('userId', String(profile.user.userId));
  }, [profile]);

  // The plan may run out while the app is open, and the guard must learn of it.
  useEffect(
    () => $detour.listen((detour) => detour === 'planExpired' && revalidate(getProfile)),
    [],
  );

  if (employer) {
    return (
      <EmployerContext key={employer.profile.user.userId} value={employer}>
        <Shell />
      </EmployerContext>
    );
  }
  const error = profileError ?? menuError;
  if (!error) return <PageLoader fullScreen />;
  return (
    <ErrorState
      titleAs="h1"
      message={error.message}
      onRetry={() => revalidate(getProfile, getMenu)}
    />
  );
}
