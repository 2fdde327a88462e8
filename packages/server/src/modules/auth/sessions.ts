import type { TokenGrant } from '@jazb/core/contract/auth';
import { and, eq, lt, ne, type SQL } from 'drizzle-orm';
import { now, secondsFromNow } from '../../platform/database/columns';
import { one } from '../../platform/database/queries';
import type { Scope } from '../../platform/database/scope';
import type { RequestContext } from '../../platform/http/route';
import { hourly, type Task } from '../../platform/queue/task';
import { digest, newToken, type Signer } from '../../platform/secrets';
import { audit } from '../audit-log/audit';
import { passwordResets, refreshTokens, sessions } from './tables';

const accessSeconds = 15 * 60;
const idleSeconds = 30 * 24 * 3600;

export async function grantTokens(
  { db }: Scope,
  signer: Signer,
  sessionId: number,
): Promise<TokenGrant> {
  const refreshToken = newToken();
  await db
    .insert(refreshTokens)
    .values({ digest: digest(refreshToken), sessionId, expiresAt: secondsFromNow(idleSeconds) });
  return {
    access_token: signer.sign('access', [sessionId], accessSeconds),
    refresh_token: refreshToken,
    expires_in: accessSeconds,
  };
}

export function startSession(
  { database, signer, userAgent, ip }: RequestContext,
  user: { id: number; companyId: number | null },
): Promise<TokenGrant> {
  return database.asSystem('accounts', async (scope) => {
    const session = await one(
      scope.db
        .insert(sessions)
        .values({ userId: user.id, companyId: user.companyId, userAgent })
        .returning(),
    );
    await audit({ db: scope.db, member: user, ip }, 'signedIn');
    return grantTokens(scope, signer, session.id);
  });
}

export async function endSession({ db }: Scope, sessionId: number): Promise<void> {
  await db.delete(sessions).where(eq(sessions.id, sessionId));
}

export const isDevice: SQL = eq(sessions.isApiKey, false);

/** Their API keys stay. */
export async function endSessionsOf(
  { db }: Scope,
  userId: number,
  exceptId?: number,
): Promise<void> {
  await db
    .delete(sessions)
    .where(
      and(isDevice, eq(sessions.userId, userId), exceptId ? ne(sessions.id, exceptId) : undefined),
    );
}

export const sweepSessions: Task = hourly('sweep-sessions', ({ database }) =>
  database.asSystem('queue', async ({ db }) => {
    await db
      .delete(sessions)
      .where(and(isDevice, lt(sessions.refreshedAt, secondsFromNow(-idleSeconds))));
    await db.delete(refreshTokens).where(lt(refreshTokens.expiresAt, now));
    await db.delete(passwordResets).where(lt(passwordResets.expiresAt, now));
  }),
);
