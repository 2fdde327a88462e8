import type { TokenGrant } from '../contract/auth';
import { refreshRoutes } from '../contract/refresh-routes';
import { employerUserTypeId } from '../domain/constants';
import type { Session } from '../session/create-session';
import type { Authoriser } from './create-client';
import { type Reply, send } from './transport';

export interface AuthoriserOptions {
  session: Session;
  origin?: string;
  /** The refresh was refused, and the session has been cleared. */
  onSessionEnded?: () => void;
}

/** Adds the session's token to requests, and on a 401 refreshes it once for all who wait. */
export function createAuthoriser({
  session,
  origin = '',
  onSessionEnded,
}: AuthoriserOptions): Authoriser {
  let refreshing: Promise<Reply> | null = null;

  function endSession(): void {
    if (!session.$isAuthenticated.get()) return;
    session.clear();
    onSessionEnded?.();
  }

  async function refresh(refreshToken: string): Promise<Reply> {
    const isEmployer = session.userType === 'employer';
    const reply = await send({
      origin,
      route: refreshRoutes[session.userType],
      input: { refreshToken, ...(isEmployer && { userTypeId: employerUserTypeId }) },
      headers: {},
    });
    // Someone has logged out, or in, or another tab has refreshed, while we waited.
    if (session.tokens()?.refreshToken !== refreshToken) return { status: 200, body: null };

    const grant: Partial<TokenGrant> & { error?: boolean } = Object(reply.body);
    if (grant.access_token) {
      session.start(grant as TokenGrant);
      return reply;
    }
    const isRefused = grant.error || [400, 401, 422].includes(reply.status);
    // A lost connection or a busy server says nothing about the token, so the session stays.
    return {
      status: isRefused ? 401 : reply.status === 200 ? 502 : reply.status,
      body: reply.body,
    };
  }

  /** Resolves to a reply of 200 once the session holds a token newer than `rejected`. */
  function renew(rejected: string | undefined): Promise<Reply> | Reply {
    const tokens = session.tokens();
    if (!tokens) return { status: 401, body: null };
    if (tokens.accessToken !== rejected) return { status: 200, body: null };
    refreshing ??= refresh(tokens.refreshToken).finally(() => {
      refreshing = null;
    });
    return refreshing;
  }

  return async (attempt) => {
    const attemptWith = (token: string | undefined): Promise<Reply> =>
      attempt({ [session.userType]: 'true', ...(token && { authorization: `Bearer ${token}` }) });

    const token = session.tokens()?.accessToken;
    const first = await attemptWith(token);
    if (first.status !== 401) return first;

    const renewal = await renew(token);
    const last =
      renewal.status === 200 ? await attemptWith(session.tokens()?.accessToken) : renewal;
    if (last.status === 401) endSession();
    return last.status === 401 ? first : last;
  };
}
