import { createSession, type Session, type UserType } from '@jazb/core/session';
import { unload } from 'swr';

/** Each type of user has tokens of their own, and may be logged in beside the others. */
export const sessions: Record<UserType, Session> = {
  employer: createSession('employer', localStorage),
  jobseeker: createSession('jobseeker', localStorage),
  operator: createSession('operator', localStorage),
};

/** Follows logins and logouts in other tabs, and never lets one user see another's cached data. */
export function watchSession(session: Session): void {
  session.$isAuthenticated.listen((isAuthenticated) => {
    if (!isAuthenticated) unload({ revalidate: false });
  });

  let userId = session.recall('userId');
  window.addEventListener('storage', ({ key, oldValue }) => {
    session.sync();
    if (key !== `jazb.${session.userType}.userId`) return;
    // A sleeping tab may wake to a new user without having seen the old one leave.
    userId = oldValue ?? userId;
    const current = session.recall('userId');
    if (userId && current && current !== userId) unload();
  });
}
