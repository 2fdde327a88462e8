import { logOutSeeker } from '@jazb/core/contract/seeker-auth';
import { ownBoard } from '@jazb/core/domain';
import { ignoreApiError, read, sessions } from '@jazb/ui/app';
import { flushSync } from 'react-dom';
import { useNavigate } from 'react-router';

/** Forgets the session, and leaves no way back to this user's page in the address. */
export function useLeave(): () => void {
  const navigate = useNavigate();
  return () => {
    flushSync(() => sessions.jobseeker.clear());
    navigate(ownBoard.path, { replace: true });
  };
}

/** A borrowed phone is logged out even when the server does not answer. */
export function useLogOut(): () => Promise<void> {
  const leave = useLeave();
  return () => read(logOutSeeker, {}, { timeoutMs: 3000 }).catch(ignoreApiError).then(leave);
}
