import { createSession, type Session } from '@jazb/core/session';
import { unload } from 'swr';

export const session: Session = createSession('employer', localStorage);

/** Follows logins and logouts in other tabs, and never lets one user see another's cached data. */
export function watchSession(): void {
  session.$isAuthenticated.listen((isAuthenticated) => {
    if (!isAuthenticated) unload({ revalidate: false });
  });

  let userId = session.recall('userId');
  window.addEventListener('storage', ({ key, oldValue }) => {
    session.sync();
    if (!key?.endsWith('.userId')) return;
    // A sleeping tab may wake to a new user without having seen the old one leave.
    userId = oldValue ?? userId;
    const current = session.recall('userId');
    if (userId && current && current !== userId) unload();
  });
}
